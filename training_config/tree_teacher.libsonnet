// A teacher that reads dependency trees labels a whole treebank, and the network learns from it.
// Add it after recipe.libsonnet or new_language.libsonnet. The labelled sentences need such trees too.
{
  local config = self,

  batch_size:: 4,
  unlabelled_ratio:: 6,
  teacher_weight:: 1,
  // From this epoch, a moving average of the network has a say in the teacher's scores.
  network_from_epoch:: std.floor(self.epochs * 0.6),
  // A step has few labelled sentences, so their loss is noisy, and weighs little.
  losses:: [
    { type: 'cross_entropy', weight: 0.3 },
    { type: 'constituents', stream: 'both', weight: config.constituents_weight },
    { type: 'distillation', stream: 'unlabelled', weight: config.teacher_weight },
  ],
  model+: {
    teacher: { type: 'trees', sharpness: 1.5, network_from_epoch: config.network_from_epoch },
    decoder+: { argument_penalty: 0 },
  },
}
