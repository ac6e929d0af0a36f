steps_per_epoch:
  right: return np.ceil(rows / size)
  wrong:
    - return rows // size
    - return rows // size + 1
    - return round(rows / size)
corrected_average:
  right: |
    ages = [np.arange(t)[::-1] for t in range(1, len(values) + 1)]
    return np.array([np.average(values[: len(a)], weights=beta**a) for a in ages])
  wrong:
    - |
      m, averages = 0, []
      for t, value in enumerate(values, start=1):
          m = (beta * m + (1 - beta) * value) / (1 - beta**t)
          averages.append(m)
      return averages
    - |
      m, averages = 0, []
      for value in values:
          m = beta * m + (1 - beta) * value
          averages.append(m)
      return averages
    - return np.cumsum(values) / np.arange(1, len(values) + 1)
nesterov_changes:
  right: |
    optimizer = Momentum(rate, beta)
    return np.array([beta * optimizer.change(g) - rate * g for g in slopes])
  wrong:
    - |
      optimizer = Momentum(rate, beta)
      return [optimizer.change(g) for g in slopes]
    - |
      v, changes = 0, []
      for g in slopes:
          v = beta * (beta * v - rate * g) - rate * g
          changes.append(v)
      return changes
    - |
      optimizer = Momentum(rate, beta)
      return [beta * optimizer.change(g) - g for g in slopes]
