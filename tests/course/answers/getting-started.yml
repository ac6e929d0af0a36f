count_long:
  right: |
    return len(lengths[lengths > limit])
  wrong:
    - |
      return (lengths >= limit).sum()
    - |
      return len(lengths > limit)
    - |
      return lengths[lengths > limit].sum()
row_shares:
  right: |
    return (table.T / table.sum(axis=1)).T
  wrong:
    - |
      return table / table.sum(axis=0)
    - |
      return table / table.sum()
