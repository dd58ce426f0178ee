test('free', executable('test-free', 'test-free.c', dependencies: support_dep),
  kwargs: gtest,
  suite: 'free',
)
