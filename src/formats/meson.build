formats_lib = static_library('tf-formats',
  'tf-build.c',
  'tf-code.c',
  'tf-game-id.c',
  'tf-grid.c',
  'tf-lines.c',
  'tf-reader.c',
  'tf-request.c',
  'tf-row.c',
  'tf-text.c',
  dependencies: modes_dep,
)
formats_dep = declare_dependency(link_with: formats_lib, dependencies: modes_dep)
