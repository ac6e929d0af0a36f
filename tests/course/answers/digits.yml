average_image:
  right: |
    rows = [row for row, label in zip(pixels, labels) if label == digit]
    return sum(rows) / len(rows)
  wrong:
    - |
      return pixels[labels == digit].mean(axis=1)
    - |
      return pixels[labels == digit].sum(axis=0) / len(pixels)
    - |
      return np.median(pixels[labels == digit], axis=0)
sign_test:
  right: |
    n = wins + losses
    tail = sum(math.comb(n, k) * 0.5**n for k in range(min(wins, losses) + 1))
    return min(1, 2 * tail)
  wrong:
    - |
      n = wins + losses
      return sum(math.comb(n, k) for k in range(min(wins, losses) + 1)) / 2**n
    - |
      n = wins + losses
      return 2 * sum(math.comb(n, k) for k in range(min(wins, losses) + 1)) / 2**n
    - |
      n = wins + losses
      return min(1, 2 * math.comb(n, wins) / 2**n)
nearest_labels:
  right: |
    distances = np.linalg.norm(new[:, None] - known[None], axis=2)
    return [labels[i] for i in np.argmin(distances, axis=1)]
  wrong:
    - |
      return np.array([((known - row) ** 2).sum(axis=1).argmin() for row in new])
    - |
      return labels[[np.abs(known - row).sum(axis=1).argmin() for row in new]]
    - |
      return labels[[((known - row).sum(axis=1) ** 2).argmin() for row in new]]
train_on_moved:
  right: |
    pixels = np.vstack([training.pixels, moved(training.pixels, 1), moved(training.pixels, -1)])
    layers = [keras.layers.Dense(128, "relu"), keras.layers.Dense(10, "softmax")]
    model = keras.Sequential(layers)
    model.compile("adam", "sparse_categorical_crossentropy")
    model.fit(pixels, np.tile(training.labels, 3), batch_size=64, epochs=15, verbose=0)
    return model
  wrong:
    - |
      return build_network()
    - |
      pixels = np.vstack([training.pixels, moved(training.pixels, 1)])
      labels = np.tile(training.labels, 2)
      model = build_network()
      model.compile(keras.optimizers.Adam(0.01), keras.losses.SparseCategoricalCrossentropy(True))
      model.fit(pixels, labels, batch_size=128, epochs=10, verbose=0)
      return model
    - |
      pixels = np.vstack([moved(training.pixels, n) for n in (-1, 0, 1)])
      labels = np.repeat(training.labels, 3)
      model = build_network()
      model.compile(keras.optimizers.Adam(0.01), keras.losses.SparseCategoricalCrossentropy(True))
      model.fit(pixels, labels, batch_size=128, epochs=10, verbose=0)
      return model
