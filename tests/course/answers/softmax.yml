confidence:
  right: |
    gaps = logits - logits.max(axis=1)[:, None]
    return [1 / np.exp(row).sum() for row in gaps]
  wrong:
    - return softmax(logits).max(axis=0)
    - return naive_softmax(logits).max(axis=1)
    - return softmax(logits).argmax(axis=1)
weight_gradient:
  right: |
    rows = zip(features, softmax(logits), targets)
    return np.mean([np.outer(x, p - y) for x, p, y in rows], axis=0)
  wrong:
    - return features.T @ (softmax(logits) - targets)
    - return features @ (softmax(logits) - targets) / len(features)
    - return features.T @ (softmax(logits) - targets) / features.shape[1]
    - return features.T @ (logits - targets) / len(features)
best_temperature:
  right: |
    def likelihood(t):
        return np.prod(softmax(logits / t)[targets == 1])
    return float(max(candidates, key=likelihood))
  wrong:
    - |
      costs = [-np.sum(targets * np.log(softmax(logits * t))) for t in candidates]
      return candidates[np.argmin(costs)]
    - |
      costs = [-np.sum(targets * np.log(softmax(logits / t))) for t in candidates]
      return np.argmin(costs)
    - |
      costs = [-np.sum(targets * softmax(logits / t)) for t in candidates]
      return candidates[np.argmin(costs)]
