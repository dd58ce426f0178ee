test('cross', executable('test-cross', 'test-cross.c', dependencies: support_dep),
  kwargs: gtest,
  suite: 'cross',
)
