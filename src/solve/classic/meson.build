solve_sources += files(
  'tf-classic.c',
  'tf-groups.c',
  'tf-judge.c',
  'tf-lanes.c',
  'tf-regions.c',
  'tf-sieve.c',
  'tf-sweep.c',
)
