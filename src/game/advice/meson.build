advice_sources = files('tf-hint.c', 'tf-reason.c', 'tf-replay.c', 'tf-review.c')
