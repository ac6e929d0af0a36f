count_errors:
  right: |
    return counts[~np.eye(len(counts), dtype=bool)].sum()
  wrong:
    - |
      return np.triu(counts, 1).sum()
    - |
      return np.count_nonzero(counts - np.diag(np.diag(counts)))
    - |
      return np.trace(counts)
baseline_accuracy:
  right: |
    seen = list(train_labels)
    return (test_labels == max(seen, key=seen.count)).sum() / len(test_labels)
  wrong:
    - |
      return np.bincount(test_labels).max() / len(test_labels)
    - |
      return np.bincount(train_labels).max() / len(train_labels)
    - |
      return np.mean(test_labels == train_labels.max())
identify:
  right: |
    scaled = (sizes - np.mean(seen, 0)) / np.std(seen, 0, ddof=1)
    p = 1 / (1 + np.exp(-np.dot(scaled, weights) - bias))
    return np.array(SPECIES)[np.argmax(p)]
  wrong:
    - |
      return SPECIES[(sizes @ weights + bias).argmax()]
    - |
      scaled = (sizes - seen.mean(axis=0)) / seen.std(axis=0, ddof=1)
      return SPECIES[(scaled @ weights).argmax()]
    - |
      scaled = (sizes - seen.mean()) / seen.std(ddof=1)
      return SPECIES[(scaled @ weights + bias).argmax()]
    - |
      return SPECIES[((sizes - seen.mean(axis=0)) @ weights + bias).argmax()]
