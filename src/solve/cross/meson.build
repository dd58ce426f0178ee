solve_sources += files('tf-cross-block.c', 'tf-cross-system.c', 'tf-cross.c')
