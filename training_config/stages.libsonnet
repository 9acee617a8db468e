// Makes a config the second stage of `first`, which is a regime to add to srl.libsonnet. If the
// archive `start_from` is not there, `first` is trained into its folder, with the same labels and shape.
function(first) {
  local config = self,

  type: 'srl_second_stage',
  first_stage: (import 'srl.libsonnet') + first + {
    train:: config.train,
    dev:: config.dev,
    seed:: config.seed,
    labelled_fraction:: config.labelled_fraction,
    language:: config.language,
    unique_roles:: config.unique_roles,
    skip_bad:: config.skip_bad,
    dataset_reader: config.dataset_reader { unlabelled_multiple: 0 },
    validation_dataset_reader: config.validation_dataset_reader,
    model+: { encoder: config.model.encoder, tagger: config.model.tagger },
    trainer+: { [key]: config.trainer[key] for key in ['cuda_device'] if key in config.trainer },
  },
}
