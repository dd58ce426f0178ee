rating_lib = static_library('tf-rating', 'tf-rating.c', 'tf-simple-play.c', dependencies: modes_dep)
level_deps = [formats_dep, game_dep, support_dep]

executable('sort-levels', 'sort-levels.c', link_with: rating_lib, dependencies: level_deps)

foreach name : ['daily', 'levels']
  test(name,
    executable('test-' + name, 'test-' + name + '.c',
      link_with: rating_lib,
      dependencies: level_deps,
    ),
    kwargs: gtest,
    suite: 'levels',
  )
endforeach
