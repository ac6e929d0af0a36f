odds:
  right: |
    return np.float64(1) / (1 / p - 1)
  wrong:
    - |
      return (1 - p) / p
    - |
      return max(p, 1 - p) / min(p, 1 - p)
length_at:
  right: |
    return boundary(weight, bias) - np.log(1 / p - 1) / weight
  wrong:
    - |
      return (np.log(p / (1 - p)) - bias) / weight
    - |
      return CENTRE + (np.log10(p / (1 - p)) - bias) / weight
    - |
      return CENTRE + np.log(p / (1 - p)) / weight - bias
cautious:
  right: |
    hits = [(q >= 0.5) == label for q, label in zip(p, y) if q >= sure or q <= 1 - sure]
    return len(hits), np.mean(hits) if hits else float("nan")
  wrong:
    - |
      keep = p >= sure
      return keep.sum(), accuracy(p[keep], y[keep])
    - |
      keep = np.maximum(p, 1 - p) > sure
      return keep.sum(), accuracy(p[keep], y[keep])
    - |
      keep = np.maximum(p, 1 - p) >= sure
      return keep.sum(), accuracy(p, y)
