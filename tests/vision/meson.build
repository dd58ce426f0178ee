scene_deps = [vision_dep, dependency('cairo', include_type: 'system')]
scene_dep = declare_dependency(
  link_with: static_library('tf-scene', 'tf-scene.c', dependencies: scene_deps),
  dependencies: scene_deps,
)

test('sweep', executable('sweep', 'sweep.c', dependencies: scene_dep),
  env: test_env,
  suite: 'vision',
  timeout: 300,
)

test('picture', executable('test-picture', 'test-picture.c', dependencies: scene_dep),
  kwargs: gtest,
  suite: 'vision',
)

test('finder', executable('test-finder', 'test-finder.c', 'fuzz-finder.c', dependencies: scene_dep),
  kwargs: gtest,
  suite: ['vision', 'threads'],
)

if cc.get_id() == 'clang'
  executable('fuzz-finder', 'fuzz-finder.c',
    link_args: '-fsanitize=fuzzer',
    dependencies: vision_dep,
    build_by_default: false,
  )
endif
