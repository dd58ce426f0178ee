foreach name : ['custom-pictures', 'settings']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: ui_dep),
    depends: compiled_schemas,
    kwargs: gtest,
    suite: 'preferences',
  )
endforeach
