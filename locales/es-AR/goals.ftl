goals-meter-certain = { $goal }: depende de vos
