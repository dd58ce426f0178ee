tileflood_solve = executable('tileflood-solve',
  'main.c',
  'tf-batch.c',
  'tf-console.c',
  'tf-options.c',
  c_args: ['-D_GNU_SOURCE'],
  dependencies: [formats_dep, vision_dep, dependency('threads')],
  install: true,
)
