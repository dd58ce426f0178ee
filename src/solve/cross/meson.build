solve_sources += files('tf-cross-system.c', 'tf-cross.c')
