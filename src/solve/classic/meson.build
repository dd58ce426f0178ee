solve_sources += files(
  'tf-classic.c',
  'tf-judge.c',
  'tf-layer.c',
  'tf-regions.c',
  'tf-sweep.c',
)
