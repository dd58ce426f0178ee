if cc.get_id() == 'clang'
  executable('fuzz-save', 'fuzz-save.c',
    link_args: '-fsanitize=fuzzer',
    dependencies: [store_dep, support_dep],
    build_by_default: false,
  )
endif
