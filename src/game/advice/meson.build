advice_sources = files('tf-hint.c', 'tf-review.c')
