version: 1
area: Science and Applications
topics:
  Molecules and Proteins:
    description: Modelling and designing molecules, drugs, proteins and materials.
    weight: 0.9
    phrases: [molecule, molecular, protein, drug, ligand, antibody, retro-synthesis, peptide, amino acid,
      bio-molecule, bio-molecular, chemical reaction|space, interatomic potential, binding affinity]
    hints: [chemistry, chemical, atom, atomic, docking, conformation, crystal, material discovery|science, enzyme,
      force field, QM9]
  Genomics and Cell Biology:
    description: Learning from genes, genomes and cells.
    phrases: [genomic, genomics, genome, gene, single-cell, DNA, RNA, transcriptomic, transcriptomics, phylogenetic,
      bio-informatics, computational biology, omics]
    hints: [biology, cell type, biological sequence|data, microscopy, cellular, genetic, sequencing]
    exclude: [genetic algorithm|programming, visual genome]
  Health and Medicine:
    description: Clinical records, medical images and care.
    phrases: [medical, clinical, patient, health-care, bio-medical, radiology, pathology, histopathology, surgical,
      tumor, cancer, lesion, mental|public health, whole-slide, chest X-ray, ECG, clinician, epidemic, Alzheimer]
    title_phrases: [disease, health, medicine]
    hints: [diagnosis, CT, hospital, surgery, anatomical, COVID, ultrasound, cardiac]
    acronyms: {EHR: electronic health record, MRI: magnetic resonance imaging}
  Neuroscience:
    description: Brains and cognition, their signals, and networks that work like them.
    weight: 0.9
    phrases: [neuroscience, brain, spiking, neuromorphic, hippocampus, hippocampal, Hebbian,
      neural activity|recording|population|circuit|response|decoding|code, biologically plausible, neuro-imaging,
      synaptic plasticity, grid|place cell, dendrite, dendritic, psychophysics, psychophysical, dopamine, cerebellum,
      cerebellar, thalamus, cognitive model|modeling|psychology]
    title_phrases: [neuronal, synaptic, predictive coding, cognitive science, cortex, cortical, saccade, saccadic,
      eye movement, retina, spike, synapse]
    hints: [primate, stimulus, biological neuron|neural, biological plausibility, Hopfield, animal,
      human subject|observer|learning|memory|cognition, cognitive, cell, neuron]
    acronyms: {fMRI: functional magnetic resonance imaging, EEG: electroencephalography, SNN: spiking neural network}
    exclude: [brain tumor|lesion|MRI, spike and slab]
  Differential Equations:
    description: Solving, learning and building models from differential equations.
    phrases: [partial differential equation, neural operator|ODE|ordinary, operator learning, Navier-Stokes, DeepONet,
      physics-informed, neural differential|controlled, differential equation]
    title_phrases: [ODE, SDE]
    hints: [dynamical system, boundary condition, numerical solver, fluid, governing equation, finite element]
    acronyms: {PDE: partial differential equation, PINN: physics-informed neural network}
  Physics and Simulation:
    description: Simulating physical systems and discovering their laws, quantum ones included.
    phrases: [quantum, physical|physics|fluid simulation, differentiable physics|simulation|simulator, qubit,
      fluid dynamics, symbolic regression, scientific discovery|machine, particle physics, intuitive physics, astronomy,
      turbulence]
    title_phrases: [physics]
    hints: [physical system|law, Hamiltonian, simulator, conservation law]
  Climate and Earth Observation:
    description: Weather, climate, energy, ecology and images from above.
    phrases: [climate, weather forecasting|prediction|forecast, remote sensing, satellite, earth observation|system,
      aerial image|imagery, agriculture, agricultural, wildlife, biodiversity, precipitation, air quality, wildfire,
      power|smart grid, renewable energy, geo-spatial]
    hints: [weather, ocean, carbon, species, flood, ecological, electricity, disaster, hyper-spectral]
  Finance, Law and Education:
    description: Markets, legal texts and teaching as fields of application.
    phrases: [financial, finance, stock market|price|trading|prediction|movement, portfolio management|selection, legal,
      court, knowledge tracing, intelligent tutoring, educational, block-chain, crypto-currency, fintech]
    hints: [trading, education, tutoring, classroom, investor, stock, exam, portfolio]
    exclude: [trading off]
