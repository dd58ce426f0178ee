formats_lib = static_library('tf-formats',
  'tf-build.c',
  'tf-code.c',
  'tf-request.c',
  'tf-text.c',
  dependencies: modes_dep,
)
formats_dep = declare_dependency(link_with: formats_lib, dependencies: modes_dep)
