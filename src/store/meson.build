store_lib = static_library('tf-store',
  'tf-disk.c',
  'tf-save.c',
  'tf-save-progress.c',
  'tf-save-slot.c',
  'tf-save-statistics.c',
  'tf-store.c',
  dependencies: game_dep,
)
store_dep = declare_dependency(link_with: store_lib, dependencies: game_dep)
