components_needed:
  right: |
    for count in range(1, len(shares) + 1):
        if sum(shares[:count]) >= wanted:
            return count
  wrong:
    - |
      return int(np.argmax(np.cumsum(shares) >= wanted))
    - |
      return int(np.argmax(np.cumsum(shares) > wanted)) + 1
rebuild:
  right: |
    centred = x - np.mean(x, axis=0)
    dropped = principal_axes(x)[0][:, count:]
    return x - centred @ dropped @ dropped.T
  wrong:
    - |
      kept = principal_axes(x)[0][:, :count]
      return x @ kept @ kept.T
    - |
      kept = principal_axes(x)[0][:, :count]
      return (x - x.mean(axis=0)) @ kept @ kept.T
silhouette:
  right: |
    total = 0
    for i in range(len(x)):
        d = np.linalg.norm(x - x[i], axis=1)
        a = d[(groups == groups[i]) & (np.arange(len(x)) != i)].mean()
        b = min(d[groups == g].mean() for g in groups if g != groups[i])
        total += (b - a) / max(a, b)
    return total / len(x)
  wrong:
    - |
      scores = []
      for d, own in zip(np.sqrt(distances(x, x)), groups):
          a = d[groups == own].mean()
          b = min(d[groups == g].mean() for g in groups if g != own)
          scores.append((b - a) / max(a, b))
      return np.mean(scores)
    - |
      scores = []
      for d, own in zip(np.sqrt(distances(x, x)), groups):
          a = d[groups == own].sum() / (sum(groups == own) - 1)
          b = d[groups != own].mean()
          scores.append((b - a) / max(a, b))
      return np.mean(scores)
