test('advice', executable('test-advice', 'test-advice.c', dependencies: play_dep),
  kwargs: gtest,
  suite: 'advice',
)
