solve_sources += files(
  'tf-free-beam.c',
  'tf-free-buffer.c',
  'tf-free-exact.c',
  'tf-free-graph.c',
  'tf-free-greedy.c',
  'tf-free-guide.c',
  'tf-free-index.c',
  'tf-free-islands.c',
  'tf-free-patches.c',
  'tf-free-queue.c',
  'tf-free.c',
)
