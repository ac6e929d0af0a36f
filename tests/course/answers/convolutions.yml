count_conv:
  right: |
    return size**2 * maps * filters + filters
  wrong:
    - |
      return size**2 * maps * filters
    - |
      return (size**2 + 1) * maps * filters
    - |
      return (size**2 + 1) * filters
max_pool:
  right: |
    return image.reshape(len(image) // 2, 2, -1, 2).max(axis=(1, 3)).astype(float)
  wrong:
    - |
      return image[::2, ::2]
    - |
      return image.reshape(len(image) // 2, -1, 4).max(axis=2)
    - |
      return np.maximum(image, 0).reshape(len(image) // 2, 2, -1, 2).max(axis=(1, 3))
kernel_slopes:
  right: |
    height, width = np.array(image.shape) - d_sums.shape + 1
    return sum(d * image[r : r + height, c : c + width] for (r, c), d in np.ndenumerate(d_sums))
  wrong:
    - |
      return convolve(image, d_sums[::-1, ::-1])
    - |
      return convolve(image, d_sums) / d_sums.size
    - |
      return convolve(image, d_sums.T)
