# None of these needs a display.
foreach name : ['cursor', 'speech']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', link_with: ui_lib, dependencies: [ui_deps, support_dep]),
    kwargs: gtest,
    suite: 'access',
  )
endforeach
