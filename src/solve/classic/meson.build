solve_sources += files(
  'tf-batch.c',
  'tf-classic.c',
  'tf-level.c',
  'tf-regions.c',
  'tf-sweep.c',
)
