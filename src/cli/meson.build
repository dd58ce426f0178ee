tileflood_solve = executable('tileflood-solve',
  'main.c',
  dependencies: [formats_dep, gio_dep],
  install: true,
)
