foreach name : ['advice', 'reasons', 'replay']
  test(name, executable(f'test-@name@', f'test-@name@.c', dependencies: play_dep),
    depends: compiled_schemas,
    kwargs: gtest,
    suite: 'advice',
  )
endforeach
