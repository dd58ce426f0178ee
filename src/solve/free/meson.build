solve_sources += files('tf-free.c')
