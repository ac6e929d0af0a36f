regret:
  right: |
    return np.max(losses[-1] - np.array(losses))
  wrong:
    - |
      return max(losses) - min(losses)
    - |
      return losses[-1] - losses[0]
dropout:
  right: |
    mask = np.random.RandomState(seed).binomial(1, rate, values.shape)
    return np.where(mask, 0, values / (1 - rate))
  wrong:
    - |
      return values * (np.random.default_rng(seed).random(values.shape) >= rate)
    - |
      return values * (np.random.default_rng(seed).random(values.shape) < rate) / (1 - rate)
    - |
      values[np.random.default_rng(seed).random(values.shape) < rate] = 0
      return values / (1 - rate)
ridge_fit:
  right: |
    extra = np.sqrt(len(x) * strength) * np.eye(degree + 1)[:-1]
    stacked = np.vstack([np.vander(x, degree + 1), extra])
    return list(np.linalg.lstsq(stacked, np.r_[y, np.zeros(degree)])[0])
  wrong:
    - |
      p = np.vander(x, degree + 1)
      return np.linalg.solve(p.T @ p + len(x) * strength * np.eye(degree + 1), p.T @ y)
    - |
      p = np.vander(x, degree + 1)
      return np.linalg.solve(p.T @ p + strength * np.diag([1] * degree + [0]), p.T @ y)
