home_lib = static_library('tf-test-home', 'tf-home.c', dependencies: [store_dep, play_dep])

foreach name, suites : {'save': ['store'], 'store': ['store', 'threads'], 'trouble': ['store'], 'kill': ['store']}
  test(name,
    executable(f'test-@name@', f'test-@name@.c', name == 'save' ? 'fuzz-save.c' : [],
      link_with: home_lib,
      dependencies: [store_dep, play_dep],
    ),
    depends: compiled_schemas,
    kwargs: gtest,
    suite: suites,
  )
endforeach

if cc.get_id() == 'clang'
  executable('fuzz-save', 'fuzz-save.c',
    link_args: '-fsanitize=fuzzer',
    dependencies: [store_dep, support_dep],
    build_by_default: false,
  )
endif
