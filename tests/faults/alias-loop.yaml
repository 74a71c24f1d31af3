monsters: &loop
  - *loop
