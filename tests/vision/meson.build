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
