count_parameters:
  right: |
    return np.dot(sizes[:-1], sizes[1:]) + np.sum(sizes[1:])
  wrong:
    - |
      return sum(a * b for a, b in zip(sizes, sizes[1:]))
    - |
      return sum(a * b + a for a, b in zip(sizes, sizes[1:]))
    - |
      return (sizes[0] + 1) * sizes[1] + sizes[1] + 1
collapse:
  right: |
    bias = float(np.sum(net["b1"] * net["w2"]) + net["b2"][0])
    return [(net["w1"] * net["w2"]).sum(axis=1), bias]
  wrong:
    - |
      return net["w1"] @ net["w2"], net["b2"]
    - |
      return net["w1"] @ net["w2"], net["b1"].sum() + net["b2"]
xor_network:
  right: |
    return {"w1": [[1, 1], [1, 1]], "b1": [0, -1], "w2": [2, -4], "b2": [-1]}
  wrong:
    - |
      return {"w1": [[1], [1]], "b1": [0], "w2": [2], "b2": [-1]}
    - |
      return {"w1": [[1, -1], [-1, 1]], "b1": [0, 0], "w2": [1, 1], "b2": [0]}
