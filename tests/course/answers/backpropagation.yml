leaky_backward:
  right: |
    passed = d_hidden.copy()
    passed[sums <= 0] /= 10
    return passed
  wrong:
    - |
      return np.where(d_hidden > 0, d_hidden, 0.1 * d_hidden)
    - |
      return np.where(sums > 0, 1, 0.1)
    - |
      return d_hidden * np.where(sums >= 0, 1, 0.1)
input_slopes:
  right: |
    is_on = x @ net["w1"] + net["b1"] > 0
    return [net["w1"][:, on] @ net["w2"][on].astype(float) for on in is_on]
  wrong:
    - |
      return np.tile(net["w1"] @ net["w2"], (len(x), 1))
    - |
      return (net["w2"] * (x @ net["w1"] > 0)) @ net["w1"].T
    - |
      return (net["w2"] * forward(net, x)[0]) @ net["w1"].T
deep_backward:
  right: |
    sums, outputs = [], [x]
    for w in weights:
        sums.append(outputs[-1] @ w)
        outputs.append(sums[-1].clip(0))
    d, found = sigmoid(sums[-1]) - y, []
    for i in range(len(weights) - 1, -1, -1):
        found.insert(0, outputs[i].T @ d / len(x))
        if i:
            d = np.where(sums[i - 1] > 0, d @ weights[i].T, 0)
    return found
  wrong:
    - |
      inputs = [x]
      for w in weights[:-1]:
          inputs.append(np.maximum(inputs[-1] @ w, 0))
      d, found = (sigmoid(inputs[-1] @ weights[-1]) - y) / len(y), []
      for w, each in zip(weights[::-1], inputs[::-1]):
          found.insert(0, each.T @ d)
          d = d @ w.T
      return found
    - |
      inputs = [x]
      for w in weights[:-1]:
          inputs.append(np.maximum(inputs[-1] @ w, 0))
      d, found = sigmoid(inputs[-1] @ weights[-1]) - y, []
      for w, each in zip(weights[::-1], inputs[::-1]):
          found.insert(0, each.T @ d)
          d = d @ w.T * (each > 0)
      return found
