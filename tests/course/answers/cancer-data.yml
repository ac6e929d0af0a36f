baseline_accuracy:
  right: |
    answer = np.bincount(training).argmax()
    return (labels == answer).sum() / len(labels)
  wrong:
    - |
      return max(labels.mean(), 1 - labels.mean())
    - |
      return 1 - labels.mean()
    - |
      return np.mean(labels == (training.mean() >= 0.5))
fill_missing:
  right: |
    filled = part.copy()
    for column in range(part.shape[1]):
        known = training[:, column]
        gaps = np.isnan(filled[:, column])
        filled[gaps, column] = np.median(known[~np.isnan(known)])
    return filled
  wrong:
    - |
      return np.where(np.isnan(part), np.nanmedian(part, axis=0), part)
    - |
      return np.where(np.isnan(part), np.nanmean(training, axis=0), part)
    - |
      return np.where(np.isnan(part), np.median(training, axis=0), part)
    - |
      return np.where(np.isnan(part), np.nanmedian(training), part)
stratified_rows:
  right: |
    import random
    draw, chosen = random.Random(seed), []
    for label in (0, 1):
        rows = [i for i, each in enumerate(labels) if each == label]
        chosen += draw.sample(rows, round(share * len(rows)))
    return chosen
  wrong:
    - |
      order = np.random.default_rng(seed).permutation(len(labels))
      return order[: round(share * len(labels))]
    - |
      parts = [np.flatnonzero(labels == label) for label in (0, 1)]
      return np.concatenate([rows[: round(share * len(rows))] for rows in parts])
    - |
      generator = np.random.default_rng(seed)
      parts = [np.flatnonzero(labels == label) for label in (0, 1)]
      return np.concatenate([generator.choice(rows, round(share * len(rows))) for rows in parts])
