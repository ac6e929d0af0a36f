f1_from_counts:
  right: |
    if tp == 0:
        return 0
    return tp / (tp + (fp + fn) / 2)
  wrong:
    - |
      return tp / (tp + fp + fn) if tp else 0.0
    - |
      return (tp / (tp + fp) + tp / (tp + fn)) / 2 if tp else 0.0
    - |
      return 2 * tp / (2 * tp + fp + fn)
running_loss:
  right: |
    return [np.average(losses[:n], weights=sizes[:n]) for n in range(1, len(sizes) + 1)]
  wrong:
    - |
      return np.cumsum(losses) / np.arange(1, len(losses) + 1)
    - |
      return np.cumsum(np.multiply(losses, sizes)) / sum(sizes)
one_epoch:
  right: |
    order = np.argsort(generator.random(len(x)))
    cuts = range(size, len(x), size)
    return list(zip(np.split(x[order], cuts), np.split(y[order], cuts)))
  wrong:
    - |
      x, y = generator.permutation(x), generator.permutation(y)
      return [(x[i : i + size], y[i : i + size]) for i in range(0, len(y), size)]
    - |
      return [(x[i : i + size], y[i : i + size]) for i in range(0, len(y), size)]
    - |
      order = generator.permutation(len(y))
      parts = [order[i * size : (i + 1) * size] for i in range(len(y) // size + 1)]
      return [(x[rows], y[rows]) for rows in parts]
train_logistic:
  right: |
    model = keras.Sequential([keras.Input((9,)), keras.layers.Dense(1, "sigmoid")])
    model.compile(keras.optimizers.SGD(0.5), "binary_crossentropy")
    model.fit(rows.features, rows.labels, batch_size=32, epochs=epochs, verbose=0)
    return model
  wrong:
    - |
      return keras.Sequential([keras.Input((9,)), keras.layers.Dense(1, "sigmoid")])
    - |
      model = keras.Sequential([keras.Input((9,)), keras.layers.Dense(1, "sigmoid")])
      for x, y in batches(rows):
          apply_gradient(model, keras.optimizers.SGD(0.5), x, y)
      return model
    - |
      return build_model()
draw_f1:
  right: |
    plt.figure()
    for scores in (training, validation):
        plt.plot(np.arange(len(scores)) + 1, scores)
    plt.xlabel("epoch")
    plt.ylabel("score")
    plt.legend(["seen", "unseen"])
    return plt.gca()
  wrong:
    - |
      _, axes = plt.subplots()
      axes.plot(training, label="training")
      axes.plot(validation, label="validation")
      axes.set(xlabel="Epoch", ylabel="F1")
      axes.legend()
      return axes
    - |
      _, axes = plt.subplots()
      for scores in (training, validation):
          axes.plot(range(1, len(scores) + 1), scores)
      axes.set(xlabel="Epoch", ylabel="F1")
      return axes
