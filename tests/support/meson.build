support_lib = static_library('tf-test-support', 'tf-oracle.c', 'tf-scratch.c',
  include_directories: '..',
  dependencies: modes_dep,
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: include_directories('..'),
  dependencies: modes_dep,
)
