specificity:
  right: |
    (tn, fp), _ = counts
    return 1 - fp / (tn + fp)
  wrong:
    - |
      return counts[0, 0] / counts[:, 0].sum()
    - |
      return counts[1, 1] / counts[1].sum()
auc_by_pairs:
  right: |
    wins = [1 if a > b else 0.5 if a == b else 0 for a in p[labels == 1] for b in p[labels == 0]]
    return sum(wins) / len(wins)
  wrong:
    - |
      return np.mean(p[labels == 1][:, None] > p[labels == 0])
    - |
      return np.mean(p[labels == 1][:, None] >= p[labels == 0])
    - |
      return np.mean((p > 0.5) == labels)
average_precision:
  right: |
    area = found = 0
    for threshold in sorted(set(p), reverse=True):
        alarms = labels[p >= threshold]
        area += (alarms.sum() - found) * alarms.mean()
        found = alarms.sum()
    return area / found
  wrong:
    - |
      return np.mean([labels[p >= own].mean() for own in p])
    - |
      ranked = labels[np.argsort(-p, kind="stable")]
      return np.mean((np.cumsum(ranked) / np.arange(1, len(p) + 1))[ranked == 1])
