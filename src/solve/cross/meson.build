solve_sources += files('tf-cross.c')
