# Snakemake applies this by itself. With it, the command that was killed is the one that resumes.
rerun-incomplete: true
# Snakemake's lock outlives a killed run. The workflow takes one of its own, which does not.
nolock: true
# One failed download or faulty file then stops only the steps that need it.
keep-going: true
# The default solves a linear program before each job, which takes longer than most of ours.
scheduler: greedy
