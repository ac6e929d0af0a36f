steepness:
  right: |
    return np.linalg.norm(slopes)
  wrong:
    - |
      return np.abs(slopes).sum()
    - |
      return np.hypot(slopes[0], slopes[1])
careful_descent:
  right: |
    path = [np.zeros(2)]
    while len(path) <= steps:
        landing = path[-1] - learning_rate * gradient(path[-1], x, y)
        if cost(landing, x, y) <= cost(path[-1], x, y):
            path.append(landing)
        else:
            learning_rate *= 0.5
    return path
  wrong:
    - | # halves only once
      path = [np.zeros(2)]
      for _ in range(steps):
          theta, slopes = path[-1], gradient(path[-1], x, y)
          if cost(theta - learning_rate * slopes, x, y) > cost(theta, x, y):
              learning_rate /= 2
          path.append(theta - learning_rate * slopes)
      return np.array(path)
    - | # forgets the smaller rate
      path = [np.zeros(2)]
      for _ in range(steps):
          theta, slopes, rate = path[-1], gradient(path[-1], x, y), learning_rate
          while cost(theta - rate * slopes, x, y) > cost(theta, x, y):
              rate /= 2
          path.append(theta - rate * slopes)
      return np.array(path)
sigmoid_slope:
  right: |
    z = tf.constant(logit)
    with tf.GradientTape() as tape:
        tape.watch(z)
        p = 1 / (1 + tf.exp(-z))
    return tape.gradient(p, z)
  wrong:
    - |
      z = tf.constant(logit)
      with tf.GradientTape() as tape:
          p = tf.sigmoid(z)
      return tape.gradient(p, z)
    - |
      return float(tf.sigmoid(logit)) ** 2
