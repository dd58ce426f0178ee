foreach name : ['custom-colors', 'custom-pictures', 'settings']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: ui_dep),
    depends: compiled_schemas,
    kwargs: gtest,
    suite: 'preferences',
  )
endforeach

test('icons', find_program('test_icons.py'), suite: 'preferences')
