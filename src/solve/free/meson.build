solve_sources += files(
  'tf-free-buffer.c',
  'tf-free-exact.c',
  'tf-free-graph.c',
  'tf-free-greedy.c',
  'tf-free-index.c',
  'tf-free.c',
)
