# None of these needs a display.
foreach name : ['colors', 'tiles', 'animation']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', 'tf-stage.c',
      dependencies: [paint_dep, modes_dep],
    ),
    kwargs: gtest,
    suite: 'ui',
  )
endforeach

foreach name : ['custom-pictures', 'settings']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: ui_dep),
    depends: compiled_schemas,
    kwargs: gtest,
    suite: 'ui',
  )
endforeach
