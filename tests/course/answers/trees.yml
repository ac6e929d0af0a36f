entropy:
  right: |
    return sum(-p * np.log2(p) for p in np.bincount(y) / len(y) if p > 0)
  wrong:
    - |
      shares = np.bincount(y) / len(y)
      return -np.sum(shares * np.log2(shares))
    - |
      return sum(-p * np.log(p) for p in np.bincount(y) / len(y) if p > 0)
count_leaves:
  right: |
    return str(tree).count("answer")
  wrong:
    - |
      if "answer" in tree:
          return 1
      return 1 + count_leaves(tree["left"]) + count_leaves(tree["right"])
    - |
      return 1 if "answer" in tree else 1 + count_leaves(tree["right"])
importance:
  right: |
    rng, lost = np.random.RandomState(1), 0
    for _ in range(20):
        other = np.array(x)
        rng.shuffle(other[:, feature])
        lost += np.mean(vote(forest, x) == y) - np.mean(vote(forest, other) == y)
    return lost / 20
  wrong:
    - |
      before, rng, scores = np.mean(vote(forest, x) == y), np.random.default_rng(0), []
      for _ in range(20):
          rng.shuffle(x[:, feature])
          scores.append(np.mean(vote(forest, x) == y))
      return before - np.mean(scores)
    - |
      other = np.random.default_rng(0).permutation(x)
      return np.mean(vote(forest, x) == y) - np.mean(vote(forest, other) == y)
