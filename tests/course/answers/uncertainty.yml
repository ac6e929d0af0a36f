standard_error:
  right: |
    return np.sqrt((accuracy - accuracy**2) / rows)
  wrong:
    - |
      return accuracy * (1 - accuracy) / rows
    - |
      return (accuracy * (1 - accuracy)) ** 0.5 / rows
    - |
      return (accuracy * (1 - accuracy) / (rows - 1)) ** 0.5
deal_stratified:
  right: |
    order = np.random.RandomState(seed).permutation(len(labels))
    order = sorted(order, key=lambda row: labels[row])
    return [order.index(row) % folds for row in range(len(labels))]
  wrong:
    - |
      return deal(len(labels), folds, seed)
    - |
      dealt = np.zeros(len(labels), dtype=int)
      for label in (0, 1):
          dealt[labels == label] = np.arange(sum(labels == label)) % folds
      return dealt
    - |
      return np.concatenate([deal(sum(labels == k), folds, seed) for k in (0, 1)])
bootstrap:
  right: |
    rng = np.random.RandomState(seed)
    n = len(right)
    scores = sorted(right[rng.randint(n, size=n)].mean() for _ in range(2000))
    return [scores[50], scores[-51]]
  wrong:
    - |
      redrawn = np.random.default_rng(seed).choice(right, (2000, len(right)))
      return np.percentile(redrawn.mean(axis=1), [5, 95])
    - |
      rng = np.random.default_rng(seed)
      scores = [rng.permutation(right).mean() for _ in range(2000)]
      return np.percentile(scores, [2.5, 97.5])
    - |
      redrawn = np.random.default_rng(seed).choice(right, (2000, len(right)))
      return np.percentile(redrawn.mean(axis=0), [2.5, 97.5])
