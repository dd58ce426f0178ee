solve_sources += files('tf-classic.c')
