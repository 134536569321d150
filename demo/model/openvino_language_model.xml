<?xml version="1.0"?>
<net name="Model3" version="11">
	<layers>
		<layer id="0" name="attention_mask" type="Parameter" version="opset1">
			<data shape="?,?" element_type="i64" />
			<output>
				<port id="0" precision="I64" names="attention_mask">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="inputs_embeds" type="Parameter" version="opset1">
			<data shape="?,?,256" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="inputs_embeds">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="position_ids" type="Parameter" version="opset1">
			<data shape="4,?,?" element_type="i64" />
			<output>
				<port id="0" precision="I64" names="position_ids">
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="beam_idx" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="beam_idx">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="Constant_56396" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="5" name="ShapeOf_56382" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="Constant_56384" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Constant_56386" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="8" name="Gather_56387" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="Constant_56389" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="Constant_56391" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="Constant_56393" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="20" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="Concat_56394" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="Broadcast_56397" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>0</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="ReadValue_55313" type="ReadValue" version="opset6">
			<data variable_id="cache_params.past.value.0cache_params.present.value.0" variable_type="f32" variable_shape="?,1,?,256" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>0</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="cache_params.past.value.0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="Constant_54212" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="16" name="Gather_54213" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="Constant_46236" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128" offset="28" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="Constant_56406" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="19" name="Constant_56401" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="540" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="Constant_56403" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="548" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="Concat_56404" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="Broadcast_56407" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="ReadValue_55299" type="ReadValue" version="opset6">
			<data variable_id="cache_params.past.conv.0cache_params.present.conv.0" variable_type="f32" variable_shape="?,1024,4" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="cache_params.past.conv.0">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="Constant_54215" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="25" name="Gather_54216" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="Constant_46226" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="Constant_46224" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="__module.model.model.language_model.layers.0.input_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="174">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="Constant_477" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="__module.model.model.language_model.layers.0.input_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="176">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="Constant_46225" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="__module.model.model.language_model.layers.0.input_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="177">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="__module.model.model.language_model.layers.0.input_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="__module.model.model.language_model.layers.0.input_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="178">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="__module.model.model.language_model.layers.0.input_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="179,output.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="Constant_46227" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 256" offset="576" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="__module.model.model.language_model.layers.0.input_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="182,183,hidden_states.1,output.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="self.model.model.language_model.layers.0.linear_attn.in_proj_qkv._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="1024, 2, 128" offset="1600" size="131072" />
			<output>
				<port id="0" precision="U4">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="Convert_191391" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="self.model.model.language_model.layers.0.linear_attn.in_proj_qkv._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="1024, 2, 1" offset="132672" size="1024" />
			<output>
				<port id="0" precision="U4">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Convert_191394" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="self.model.model.language_model.layers.0.linear_attn.in_proj_qkv._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="self.model.model.language_model.layers.0.linear_attn.in_proj_qkv._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1024, 2, 1" offset="133696" size="4096" />
			<output>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="self.model.model.language_model.layers.0.linear_attn.in_proj_qkv._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Constant_191399" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="137792" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="Reshape_191400" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1024</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="__module.model.model.language_model.layers.0.linear_attn.in_proj_qkv/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1024</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="__module.model.model.language_model.layers.0.linear_attn.in_proj_qkv/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1024</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="200,mixed_qkv.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1024</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="__module.model.model.language_model.layers.0.linear_attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="137808" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="__module.model.model.language_model.layers.0.linear_attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1024</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="201,214,input_embeds.1,input_embeds.3">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="__module.model.model.language_model.layers.0.linear_attn/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="216,217,230,231,input_embeds_new.1,input_embeds_new.3">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="__module.model.model.language_model.layers.0.linear_attn/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="u8" shape="1024, 1, 1, 4" offset="137820" size="4096" />
			<output>
				<port id="0" precision="U8">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="Convert_311457" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="__module.model.model.language_model.layers.0.linear_attn/aten::_convolution/Reshape/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1024, 1, 1, 1" offset="141916" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="Convert_311460" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="__module.model.model.language_model.layers.0.linear_attn/aten::_convolution/Reshape/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="__module.model.model.language_model.layers.0.linear_attn/aten::_convolution/Reshape/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1024, 1, 1, 1" offset="142940" size="2048" />
			<output>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="__module.model.model.language_model.layers.0.linear_attn/aten::_convolution/Reshape/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="__module.model.model.language_model.layers.0.linear_attn/aten::_convolution/Reshape/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="__module.model.model.language_model.layers.0.linear_attn/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1" pads_begin="0" pads_end="0" dilations="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="222,225,226,conv_out.1">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="ShapeOf_48095" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="Constant_48096" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Constant_48097" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="64" name="Gather_48098" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="1172,210,366,481,637,752,908">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="__module.model.model.language_model.layers.0.linear_attn/aten::neg/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="144996" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="66" name="__module.model.model.language_model.layers.0.linear_attn/aten::neg/ConvertLike" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="I64" />
			</output>
		</layer>
		<layer id="67" name="Constant_26288" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="Reshape_37929" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="__module.model.model.language_model.layers.0.linear_attn/aten::neg/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="223,224">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="Constant_705" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145000" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="Constant_707" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="Constant_702" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="__module.model.model.language_model.layers.0.linear_attn/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="227,input.1">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="__module.model.model.language_model.layers.0.linear_attn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="233,mixed_qkv.3">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="__module.model.model.language_model.layers.0.linear_attn/aten::transpose/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="137808" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="__module.model.model.language_model.layers.0.linear_attn/aten::transpose/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="234">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1024</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="37" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="564" size="8" />
			<output>
				<port id="0" precision="I64" names="37" />
			</output>
		</layer>
		<layer id="78" name="Constant_784" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="145008" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="__module.model.model.language_model.layers.0.linear_attn/aten::split_with_sizes/VariadicSplit" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1024</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="237,query.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="4" precision="FP32" names="238,key.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="5" precision="FP32" names="239,value.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="__module.model.model.language_model.layers.0.linear_attn/prim::ListConstruct/SequenceMark_1" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="145032" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="__module.model.model.language_model.layers.0.linear_attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="243,query.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="ShapeOf_48105" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="Constant_48106" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="84" name="Constant_48107" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="85" name="Gather_48108" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" />
			</output>
		</layer>
		<layer id="86" name="Convert_48109" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I32" />
			</output>
		</layer>
		<layer id="87" name="Constant_1223" type="Const" version="opset1">
			<data element_type="boolean" shape="" offset="145064" size="1" />
			<output>
				<port id="0" precision="BOOL" />
			</output>
		</layer>
		<layer id="88" name="__module.model.model.language_model.layers.0.linear_attn/aten::repeat_interleave/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="89" name="__module.model.model.language_model.layers.0.linear_attn/aten::repeat_interleave/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="26" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64" names="26" />
			</output>
		</layer>
		<layer id="91" name="__module.model.model.language_model.layers.0.linear_attn/aten::repeat_interleave/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="92" name="__module.model.model.language_model.layers.0.linear_attn/aten::repeat_interleave/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="145065" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="93" name="__module.model.model.language_model.layers.0.linear_attn/aten::repeat_interleave/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="__module.model.model.language_model.layers.0.linear_attn/aten::repeat_interleave/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="__module.model.model.language_model.layers.0.linear_attn/aten::repeat_interleave/Concat" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="145069" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="__module.model.model.language_model.layers.0.linear_attn/aten::repeat_interleave/Tile" type="Tile" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="__module.model.model.language_model.layers.0.linear_attn/aten::repeat_interleave/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="12" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="__module.model.model.language_model.layers.0.linear_attn/aten::repeat_interleave/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Constant_26289" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="__module.model.model.language_model.layers.0.linear_attn/aten::repeat_interleave/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="__module.model.model.language_model.layers.0.linear_attn/aten::repeat_interleave/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="260,x.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="Constant_46229" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="__module.model.model.language_model.layers.0.linear_attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="262">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="Constant_922" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="__module.model.model.language_model.layers.0.linear_attn/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="264">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Constant_46228" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="__module.model.model.language_model.layers.0.linear_attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="265">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="__module.model.model.language_model.layers.0.linear_attn/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="__module.model.model.language_model.layers.0.linear_attn/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="266,inv_norm.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="__module.model.model.language_model.layers.0.linear_attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="267,query.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="__module.model.model.language_model.layers.0.linear_attn/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="145077" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="__module.model.model.language_model.layers.0.linear_attn/aten::to/Convert_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="276,query.7">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="__module.model.model.language_model.layers.0.linear_attn/aten::size/ShapeOf_5" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="36" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="145093" size="8" />
			<output>
				<port id="0" precision="I64" names="36" />
			</output>
		</layer>
		<layer id="115" name="__module.model.model.language_model.layers.0.linear_attn/aten::size/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="116" name="__module.model.model.language_model.layers.0.linear_attn/aten::size/Gather_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="289" />
			</output>
		</layer>
		<layer id="117" name="__module.model.model.language_model.layers.0.linear_attn/aten::pow/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="118" name="52" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="145101" size="4" />
			<output>
				<port id="0" precision="FP32" names="52" />
			</output>
		</layer>
		<layer id="119" name="__module.model.model.language_model.layers.0.linear_attn/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="291" />
			</output>
		</layer>
		<layer id="120" name="__module.model.model.language_model.layers.0.linear_attn/aten::mul/Multiply_3" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="294,query.9">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="__module.model.model.language_model.layers.0.linear_attn/prim::ListConstruct/SequenceMark_2" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="145032" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="__module.model.model.language_model.layers.0.linear_attn/aten::reshape/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="247,key.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="__module.model.model.language_model.layers.0.linear_attn/aten::repeat_interleave/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="261,x.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="Constant_46231" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="__module.model.model.language_model.layers.0.linear_attn/aten::mul/Multiply_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="268">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Constant_953" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="__module.model.model.language_model.layers.0.linear_attn/aten::sum/ReduceSum_1" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="270">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Constant_46230" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="__module.model.model.language_model.layers.0.linear_attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="271">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="__module.model.model.language_model.layers.0.linear_attn/aten::rsqrt/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="__module.model.model.language_model.layers.0.linear_attn/aten::rsqrt/Divide_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="272,inv_norm.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="__module.model.model.language_model.layers.0.linear_attn/aten::mul/Multiply_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="273,key.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="__module.model.model.language_model.layers.0.linear_attn/aten::transpose/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="145077" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="__module.model.model.language_model.layers.0.linear_attn/aten::to/Convert_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="279,key.7">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="__module.model.model.language_model.layers.0.linear_attn/prim::ListConstruct/SequenceMark" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="145032" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="__module.model.model.language_model.layers.0.linear_attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="251,value.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="__module.model.model.language_model.layers.0.linear_attn/aten::transpose/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="145077" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="__module.model.model.language_model.layers.0.linear_attn/aten::to/Convert_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="282,value.5">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="__module.model.model.language_model.layers.0.linear_attn/aten::exp/Exp" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="145105" size="16" />
			<output>
				<port id="0" precision="FP32" names="254">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="__module.model.model.language_model.layers.0.linear_attn/aten::neg/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="144996" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="141" name="__module.model.model.language_model.layers.0.linear_attn/aten::neg/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="142" name="__module.model.model.language_model.layers.0.linear_attn/aten::neg/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="255">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="self.model.model.language_model.layers.0.linear_attn.in_proj_a._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="4, 2, 128" offset="145121" size="512" />
			<output>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Convert_322053" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="self.model.model.language_model.layers.0.linear_attn.in_proj_a._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="4, 2, 1" offset="145633" size="4" />
			<output>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="Convert_322055" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="self.model.model.language_model.layers.0.linear_attn.in_proj_a._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="self.model.model.language_model.layers.0.linear_attn.in_proj_a._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="4, 2, 1" offset="145637" size="16" />
			<output>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="self.model.model.language_model.layers.0.linear_attn.in_proj_a._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="Constant_322060" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="145653" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Reshape_322061" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="__module.model.model.language_model.layers.0.linear_attn.in_proj_a/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="__module.model.model.language_model.layers.0.linear_attn.in_proj_a/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="209,256,a.1,a.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Constant_46232" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 4" offset="145669" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="__module.model.model.language_model.layers.0.linear_attn/aten::add/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="257">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="__module.model.model.language_model.layers.0.linear_attn/aten::softplus/SoftPlus" type="SoftPlus" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="258">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="__module.model.model.language_model.layers.0.linear_attn/aten::mul/Multiply_6" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="259,g.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="__module.model.model.language_model.layers.0.linear_attn/aten::transpose/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="137808" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="__module.model.model.language_model.layers.0.linear_attn/aten::to/Convert_7" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="288,g.3">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="self.model.model.language_model.layers.0.linear_attn.in_proj_b._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="4, 2, 128" offset="145685" size="512" />
			<output>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="Convert_316788" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="self.model.model.language_model.layers.0.linear_attn.in_proj_b._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="4, 2, 1" offset="146197" size="4" />
			<output>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Convert_316790" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="self.model.model.language_model.layers.0.linear_attn.in_proj_b._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="self.model.model.language_model.layers.0.linear_attn.in_proj_b._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="4, 2, 1" offset="146201" size="16" />
			<output>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="self.model.model.language_model.layers.0.linear_attn.in_proj_b._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Constant_316795" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="145653" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="Reshape_316796" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="__module.model.model.language_model.layers.0.linear_attn.in_proj_b/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="__module.model.model.language_model.layers.0.linear_attn.in_proj_b/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="207,b.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="__module.model.model.language_model.layers.0.linear_attn/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="252,beta.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="__module.model.model.language_model.layers.0.linear_attn/aten::transpose/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="137808" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="__module.model.model.language_model.layers.0.linear_attn/aten::to/Convert_8" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="285,beta.3">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="Constant_56418" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="175" name="Constant_56411" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="548" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Constant_56413" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="146217" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Constant_56415" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="146217" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Concat_56416" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Broadcast_56419" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="ReadValue_55307" type="ReadValue" version="opset6">
			<data variable_id="cache_params.past.ssm.0cache_params.present.ssm.0" variable_type="f32" variable_shape="?,4,128,128" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="cache_params.past.ssm.0">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Constant_54218" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="182" name="Gather_54219" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Constant_1171" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="184" name="ShapeOf_1169" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Broadcast_1172" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="Loop_1224" type="Loop" version="opset5">
			<port_map>
				<input axis="2" external_port_id="2" internal_layer_id="1" start="0" end="-1" stride="1" part_size="1" />
				<input axis="2" external_port_id="3" internal_layer_id="2" start="0" end="-1" stride="1" part_size="1" />
				<input axis="2" external_port_id="4" internal_layer_id="3" start="0" end="-1" stride="1" part_size="1" />
				<input axis="2" external_port_id="5" internal_layer_id="4" start="0" end="-1" stride="1" part_size="1" />
				<input axis="2" external_port_id="6" internal_layer_id="5" start="0" end="-1" stride="1" part_size="1" />
				<input external_port_id="7" internal_layer_id="6" />
				<input external_port_id="8" internal_layer_id="7" />
				<output external_port_id="9" internal_layer_id="34" />
				<output external_port_id="10" internal_layer_id="33" />
				<input external_port_id="-1" internal_layer_id="0" purpose="current_iteration" />
				<output external_port_id="-1" internal_layer_id="32" purpose="execution_condition" />
			</port_map>
			<back_edges>
				<edge from-layer="33" to-layer="6" />
				<edge from-layer="34" to-layer="7" />
			</back_edges>
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="BOOL" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="6" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="7" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="8" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="9" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="10" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
			<body>
				<layers>
					<layer id="0" name="Parameter_1180" type="Parameter" version="opset1">
						<data shape="" element_type="i32" />
						<output>
							<port id="0" precision="I32" names="Parameter_1180" />
						</output>
					</layer>
					<layer id="1" name="Parameter_1181" type="Parameter" version="opset1">
						<data shape="?,4,1,128" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_1181">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="2" name="Parameter_1182" type="Parameter" version="opset1">
						<data shape="?,4,1,128" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_1182">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="3" name="Parameter_1183" type="Parameter" version="opset1">
						<data shape="?,4,1,128" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_1183">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="4" name="Parameter_1184" type="Parameter" version="opset1">
						<data shape="?,4,1" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_1184">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="5" name="Parameter_1185" type="Parameter" version="opset1">
						<data shape="?,4,1" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_1185">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="6" name="Parameter_1186" type="Parameter" version="opset1">
						<data shape="?,4,128,128" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_1186">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="7" name="Parameter_1187" type="Parameter" version="opset1">
						<data shape="?,4,?,128" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_1187">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>-1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="8" name="Constant_1213" type="Const" version="opset1">
						<data element_type="i32" shape="" offset="0" size="4" />
						<output>
							<port id="0" precision="I32" />
						</output>
					</layer>
					<layer id="9" name="Unsqueeze_1214" type="Unsqueeze" version="opset1">
						<input>
							<port id="0" precision="I32" />
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="I32">
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="10" name="Exp_1195" type="Exp" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
						</input>
						<output>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="11" name="Constant_1194" type="Const" version="opset1">
						<data element_type="i32" shape="" offset="144996" size="4" />
						<output>
							<port id="0" precision="I32" />
						</output>
					</layer>
					<layer id="12" name="Unsqueeze_1196" type="Unsqueeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="13" name="Multiply_1197" type="Multiply" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>1</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="14" name="Constant_1189" type="Const" version="opset1">
						<data element_type="i32" shape="" offset="146225" size="4" />
						<output>
							<port id="0" precision="I32" />
						</output>
					</layer>
					<layer id="15" name="Squeeze_1191" type="Squeeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="16" name="Unsqueeze_1205" type="Unsqueeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="17" name="Squeeze_1192" type="Squeeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="18" name="Multiply_1201" type="Multiply" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>1</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="19" name="Constant_1199" type="Const" version="opset1">
						<data element_type="i32" shape="" offset="146229" size="4" />
						<output>
							<port id="0" precision="I32" />
						</output>
					</layer>
					<layer id="20" name="ReduceSum_1202" type="ReduceSum" version="opset1">
						<data keep_dims="false" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="21" name="Subtract_1203" type="Subtract" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="22" name="Multiply_1204" type="Multiply" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="23" name="Unsqueeze_1206" type="Unsqueeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="24" name="Multiply_1207" type="Multiply" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>1</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="25" name="Add_1208" type="Add" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32" names="Result_1219">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="26" name="Squeeze_1190" type="Squeeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="27" name="Unsqueeze_1209" type="Unsqueeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="28" name="Multiply_1210" type="Multiply" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>1</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="29" name="ReduceSum_1211" type="ReduceSum" version="opset1">
						<data keep_dims="true" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="30" name="ScatterUpdate_1215" type="ScatterUpdate" version="opset3">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>-1</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32">
								<dim>1</dim>
							</port>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
							<port id="3" precision="I32" />
						</input>
						<output>
							<port id="4" precision="FP32" names="Result_1220">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>-1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="31" name="Constant_1217" type="Const" version="opset1">
						<data element_type="boolean" shape="1" offset="145064" size="1" />
						<output>
							<port id="0" precision="BOOL" names="Result_1218">
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="32" name="Result_1218" type="Result" version="opset1" output_names="Result_1218">
						<input>
							<port id="0" precision="BOOL">
								<dim>1</dim>
							</port>
						</input>
					</layer>
					<layer id="33" name="Result_1219" type="Result" version="opset1" output_names="Result_1219">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</input>
					</layer>
					<layer id="34" name="Result_1220" type="Result" version="opset1" output_names="Result_1220">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>-1</dim>
								<dim>128</dim>
							</port>
						</input>
					</layer>
				</layers>
				<edges>
					<edge from-layer="0" from-port="0" to-layer="9" to-port="0" />
					<edge from-layer="1" from-port="0" to-layer="26" to-port="0" />
					<edge from-layer="2" from-port="0" to-layer="15" to-port="0" />
					<edge from-layer="3" from-port="0" to-layer="17" to-port="0" />
					<edge from-layer="4" from-port="0" to-layer="10" to-port="0" />
					<edge from-layer="5" from-port="0" to-layer="22" to-port="1" />
					<edge from-layer="6" from-port="0" to-layer="13" to-port="0" />
					<edge from-layer="7" from-port="0" to-layer="30" to-port="0" />
					<edge from-layer="8" from-port="0" to-layer="9" to-port="1" />
					<edge from-layer="9" from-port="2" to-layer="30" to-port="1" />
					<edge from-layer="10" from-port="1" to-layer="12" to-port="0" />
					<edge from-layer="11" from-port="0" to-layer="16" to-port="1" />
					<edge from-layer="11" from-port="0" to-layer="27" to-port="1" />
					<edge from-layer="11" from-port="0" to-layer="12" to-port="1" />
					<edge from-layer="12" from-port="2" to-layer="13" to-port="1" />
					<edge from-layer="13" from-port="2" to-layer="18" to-port="0" />
					<edge from-layer="13" from-port="2" to-layer="25" to-port="0" />
					<edge from-layer="14" from-port="0" to-layer="17" to-port="1" />
					<edge from-layer="14" from-port="0" to-layer="30" to-port="3" />
					<edge from-layer="14" from-port="0" to-layer="15" to-port="1" />
					<edge from-layer="14" from-port="0" to-layer="26" to-port="1" />
					<edge from-layer="15" from-port="2" to-layer="16" to-port="0" />
					<edge from-layer="16" from-port="2" to-layer="24" to-port="0" />
					<edge from-layer="16" from-port="2" to-layer="18" to-port="1" />
					<edge from-layer="17" from-port="2" to-layer="21" to-port="0" />
					<edge from-layer="18" from-port="2" to-layer="20" to-port="0" />
					<edge from-layer="19" from-port="0" to-layer="29" to-port="1" />
					<edge from-layer="19" from-port="0" to-layer="23" to-port="1" />
					<edge from-layer="19" from-port="0" to-layer="20" to-port="1" />
					<edge from-layer="20" from-port="2" to-layer="21" to-port="1" />
					<edge from-layer="21" from-port="2" to-layer="22" to-port="0" />
					<edge from-layer="22" from-port="2" to-layer="23" to-port="0" />
					<edge from-layer="23" from-port="2" to-layer="24" to-port="1" />
					<edge from-layer="24" from-port="2" to-layer="25" to-port="1" />
					<edge from-layer="25" from-port="2" to-layer="28" to-port="0" />
					<edge from-layer="25" from-port="2" to-layer="33" to-port="0" />
					<edge from-layer="26" from-port="2" to-layer="27" to-port="0" />
					<edge from-layer="27" from-port="2" to-layer="28" to-port="1" />
					<edge from-layer="28" from-port="2" to-layer="29" to-port="0" />
					<edge from-layer="29" from-port="2" to-layer="30" to-port="2" />
					<edge from-layer="30" from-port="4" to-layer="34" to-port="0" />
					<edge from-layer="31" from-port="0" to-layer="32" to-port="0" />
				</edges>
				<rt_info />
			</body>
		</layer>
		<layer id="187" name="Constant_26291" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="Reshape_1231" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="Constant_26292" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Reshape_1232" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Concat_1233" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="296,output_cell.1">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Constant_1241" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="__module.model.model.language_model.layers.0.linear_attn/aten::numel/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="__module.model.model.language_model.layers.0.linear_attn/aten::slice/Reshape_1" type="ReduceProd" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="297">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Constant_1270" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Constant_1239" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="__module.model.model.language_model.layers.0.linear_attn/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="298">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="__module.model.model.language_model.layers.0.linear_attn/aten::reshape/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="304,core_attn_out.3">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="__module.model.model.language_model.layers.0.linear_attn/aten::transpose/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="145077" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="__module.model.model.language_model.layers.0.linear_attn/aten::to/Convert_10" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="314,core_attn_out.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="Constant_1388" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="146233" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="__module.model.model.language_model.layers.0.linear_attn/aten::reshape/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="316,320,hidden_states.3,hidden_states.5">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Constant_46235" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="Constant_46233" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="__module.model.model.language_model.layers.0.linear_attn.norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="321">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Constant_1424" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="__module.model.model.language_model.layers.0.linear_attn.norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="323,variance.1">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="Constant_46234" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="__module.model.model.language_model.layers.0.linear_attn.norm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="324">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="__module.model.model.language_model.layers.0.linear_attn.norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="__module.model.model.language_model.layers.0.linear_attn.norm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="325">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="__module.model.model.language_model.layers.0.linear_attn.norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="326,327,hidden_states.7,hidden_states.9">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="__module.model.model.language_model.layers.0.linear_attn.norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="328,hidden_states.11">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="self.model.model.language_model.layers.0.linear_attn.in_proj_z._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="512, 2, 128" offset="146249" size="65536" />
			<output>
				<port id="0" precision="U4">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Convert_207762" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="self.model.model.language_model.layers.0.linear_attn.in_proj_z._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="512, 2, 1" offset="211785" size="512" />
			<output>
				<port id="0" precision="U4">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Convert_207765" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="self.model.model.language_model.layers.0.linear_attn.in_proj_z._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="self.model.model.language_model.layers.0.linear_attn.in_proj_z._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="512, 2, 1" offset="212297" size="2048" />
			<output>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="self.model.model.language_model.layers.0.linear_attn.in_proj_z._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Constant_207770" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="214345" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="Reshape_207771" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>512</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="__module.model.model.language_model.layers.0.linear_attn.in_proj_z/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="__module.model.model.language_model.layers.0.linear_attn.in_proj_z/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="203,z.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Constant_48479" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="214361" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="__module.model.model.language_model.layers.0.linear_attn/aten::reshape/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="205,z.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Constant_1397" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="146233" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="__module.model.model.language_model.layers.0.linear_attn/aten::reshape/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="318,329,gate.1,input.3">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="__module.model.model.language_model.layers.0.linear_attn.norm/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="330">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="__module.model.model.language_model.layers.0.linear_attn.norm/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="331,332,core_attn_out.7,hidden_states.13">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="__module.model.model.language_model.layers.0.linear_attn/aten::size/ShapeOf_11" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Constant_38240" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="214393" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Constant_38241" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="234" name="Gather_38242" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="Constant_1463" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="__module.model.model.language_model.layers.0.linear_attn/prim::ListConstruct/SequenceMark_5" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="__module.model.model.language_model.layers.0.linear_attn/aten::reshape/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="334">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="self.model.model.language_model.layers.0.linear_attn.out_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="256, 4, 128" offset="214409" size="65536" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Convert_213219" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="self.model.model.language_model.layers.0.linear_attn.out_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="256, 4, 1" offset="279945" size="512" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Convert_213222" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="self.model.model.language_model.layers.0.linear_attn.out_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="self.model.model.language_model.layers.0.linear_attn.out_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 4, 1" offset="280457" size="2048" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="self.model.model.language_model.layers.0.linear_attn.out_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="Constant_213227" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="282505" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Reshape_213228" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="__module.model.model.language_model.layers.0.linear_attn.out_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="__module.model.model.language_model.layers.0.linear_attn.out_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="336,hidden_states.15">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="__module.model.model.language_model.layers.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="341,343,x.7,x.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="Constant_46239" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Constant_46237" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="__module.model.model.language_model.layers.0.post_attention_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="344">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="Constant_1502" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="__module.model.model.language_model.layers.0.post_attention_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="346">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="Constant_46238" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="__module.model.model.language_model.layers.0.post_attention_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="347">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="__module.model.model.language_model.layers.0.post_attention_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="__module.model.model.language_model.layers.0.post_attention_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="348">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="__module.model.model.language_model.layers.0.post_attention_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="349,output.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="Constant_46240" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 256" offset="282521" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="__module.model.model.language_model.layers.0.post_attention_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="352,353,hidden_states.17,output.7">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Constant_1562" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="283545" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="__module.model.model.language_model.layers.0.mlp/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="370,373,hidden_states.19,hidden_states.21">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="self.model.model.language_model.layers.0.mlp.shared_expert_gate._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="1, 2, 128" offset="283561" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="Convert_348378" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="self.model.model.language_model.layers.0.mlp.shared_expert_gate._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="1, 2, 1" offset="283689" size="1" />
			<output>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="Convert_348380" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="self.model.model.language_model.layers.0.mlp.shared_expert_gate._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="self.model.model.language_model.layers.0.mlp.shared_expert_gate._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 2, 1" offset="283690" size="4" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="self.model.model.language_model.layers.0.mlp.shared_expert_gate._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Constant_348385" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="283694" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Reshape_348386" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="__module.model.model.language_model.layers.0.mlp.shared_expert_gate/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="__module.model.model.language_model.layers.0.mlp.shared_expert_gate/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="402">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="__module.model.model.language_model.layers.0.mlp/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="403">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="self.model.model.language_model.layers.0.mlp.shared_expert.gate_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 128" offset="283710" size="16384" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Convert_256875" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="self.model.model.language_model.layers.0.mlp.shared_expert.gate_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 1" offset="300094" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="Convert_256878" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="self.model.model.language_model.layers.0.mlp.shared_expert.gate_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="self.model.model.language_model.layers.0.mlp.shared_expert.gate_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="128, 2, 1" offset="300222" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="self.model.model.language_model.layers.0.mlp.shared_expert.gate_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Constant_256883" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="300734" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="Reshape_256884" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="__module.model.model.language_model.layers.0.mlp.shared_expert.gate_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="__module.model.model.language_model.layers.0.mlp.shared_expert.gate_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="394,input.7">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="__module.model.model.language_model.layers.0.mlp.shared_expert.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="395">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="self.model.model.language_model.layers.0.mlp.shared_expert.up_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 128" offset="300750" size="16384" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Convert_251418" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="self.model.model.language_model.layers.0.mlp.shared_expert.up_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 1" offset="317134" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Convert_251421" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="self.model.model.language_model.layers.0.mlp.shared_expert.up_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="self.model.model.language_model.layers.0.mlp.shared_expert.up_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="128, 2, 1" offset="317262" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="self.model.model.language_model.layers.0.mlp.shared_expert.up_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Constant_251426" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="300734" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Reshape_251427" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="__module.model.model.language_model.layers.0.mlp.shared_expert.up_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="__module.model.model.language_model.layers.0.mlp.shared_expert.up_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="397">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="__module.model.model.language_model.layers.0.mlp.shared_expert/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="398">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="self.model.model.language_model.layers.0.mlp.shared_expert.down_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="256, 1, 128" offset="317774" size="16384" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="Convert_262332" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="self.model.model.language_model.layers.0.mlp.shared_expert.down_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="256, 1, 1" offset="334158" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Convert_262335" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="self.model.model.language_model.layers.0.mlp.shared_expert.down_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="self.model.model.language_model.layers.0.mlp.shared_expert.down_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 1, 1" offset="334286" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="self.model.model.language_model.layers.0.mlp.shared_expert.down_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Constant_262340" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="334798" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="Reshape_262341" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="__module.model.model.language_model.layers.0.mlp.shared_expert.down_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="__module.model.model.language_model.layers.0.mlp.shared_expert.down_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="400,shared_expert_output.1">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="__module.model.model.language_model.layers.0.mlp/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="404,shared_expert_output.3">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="Constant_48131" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Constant_48132" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="314" name="Gather_48133" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="1101,1117,1170,136,364,635,906">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Constant_1992" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="Constant_1993" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="20" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="__module.model.model.language_model.layers.0.mlp/prim::ListConstruct/SequenceMark" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="__module.model.model.language_model.layers.0.mlp/aten::view/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="430,shared_expert_output.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="__module.model.model.language_model.layers.0.mlp/prim::ListConstruct/SequenceMark/Concat" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="334814" size="16" />
			<output>
				<port id="0" precision="I64" names="405">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="__module.model.model.language_model.layers.0.mlp/aten::repeat/Tile" type="Tile" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="406,hidden_states.23">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="Constant_1815" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="334830" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="__module.model.model.language_model.layers.0.mlp/aten::view/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="408">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="__module.model.model.language_model.layers.0.mlp/prim::ListUnpack/VariadicSplit.0" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 128" offset="334854" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="Convert_120527" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="__module.model.model.language_model.layers.0.mlp/prim::ListUnpack/VariadicSplit.0/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 1" offset="596998" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="Convert_120530" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="__module.model.model.language_model.layers.0.mlp/prim::ListUnpack/VariadicSplit.0/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="__module.model.model.language_model.layers.0.mlp/prim::ListUnpack/VariadicSplit.0/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 128, 2, 1" offset="599046" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="__module.model.model.language_model.layers.0.mlp/prim::ListUnpack/VariadicSplit.0/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="Constant_120535" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="607238" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Reshape_120536" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="__module.model.model.language_model.layers.0.mlp/prim::ListUnpack/VariadicSplit.0/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="__module.model.model.language_model.layers.0.mlp/ov_ext::bmm/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="413,input.9">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="__module.model.model.language_model.layers.0.mlp.experts.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="416">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="__module.model.model.language_model.layers.0.mlp/prim::ListUnpack/VariadicSplit.1" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 128" offset="607262" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Convert_115077" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="__module.model.model.language_model.layers.0.mlp/prim::ListUnpack/VariadicSplit.1/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 1" offset="869406" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Convert_115080" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="__module.model.model.language_model.layers.0.mlp/prim::ListUnpack/VariadicSplit.1/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="__module.model.model.language_model.layers.0.mlp/prim::ListUnpack/VariadicSplit.1/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 128, 2, 1" offset="871454" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="__module.model.model.language_model.layers.0.mlp/prim::ListUnpack/VariadicSplit.1/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="Constant_115085" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="607238" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Reshape_115086" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="__module.model.model.language_model.layers.0.mlp/prim::ListUnpack/VariadicSplit.1/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="__module.model.model.language_model.layers.0.mlp/ov_ext::bmm/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="415,up.1">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="__module.model.model.language_model.layers.0.mlp/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="417">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="self.model.model.language_model.layers.0.mlp.experts.down_proj" type="Const" version="opset1">
			<data element_type="u4" shape="16, 256, 1, 128" offset="879646" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Convert_125977" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="self.model.model.language_model.layers.0.mlp.experts.down_proj/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 256, 1, 1" offset="1141790" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Convert_125980" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="self.model.model.language_model.layers.0.mlp.experts.down_proj/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="self.model.model.language_model.layers.0.mlp.experts.down_proj/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 256, 1, 1" offset="1143838" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="self.model.model.language_model.layers.0.mlp.experts.down_proj/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="Constant_125985" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1152030" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Reshape_125986" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="self.model.model.language_model.layers.0.mlp.experts.down_proj/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="__module.model.model.language_model.layers.0.mlp/ov_ext::bmm/MatMul_2" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="419,next_states.1">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Constant_1929" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152054" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Constant_1930" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="Constant_1931" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="20" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="__module.model.model.language_model.layers.0.mlp/prim::ListConstruct/SequenceMark_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="__module.model.model.language_model.layers.0.mlp/aten::view/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="421,next_states.3">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="__module.model.model.language_model.layers.0.mlp/aten::zeros/Convert" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="364" name="__module.model.model.language_model.layers.0.mlp/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="1191,1192,385,386,656,657,927,928">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="Constant_1668" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152054" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="__module.model.model.language_model.layers.0.mlp/prim::ListConstruct/SequenceMark_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="__module.model.model.language_model.layers.0.mlp/aten::zeros/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1194_1,388_1,659_1,930_1">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="self.model.model.language_model.layers.0.mlp.gate.weight" type="Const" version="opset1">
			<data element_type="u4" shape="16, 2, 128" offset="1152062" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Convert_311467" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="self.model.model.language_model.layers.0.mlp.gate.weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 2, 1" offset="1154110" size="16" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Convert_311469" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="self.model.model.language_model.layers.0.mlp.gate.weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="self.model.model.language_model.layers.0.mlp.gate.weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 2, 1" offset="1154126" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="self.model.model.language_model.layers.0.mlp.gate.weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Constant_311474" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1154190" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Reshape_311475" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="self.model.model.language_model.layers.0.mlp.gate.weight/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="__module.model.model.language_model.layers.0.mlp.gate/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="374,input.5">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="__module.model.model.language_model.layers.0.mlp.gate/aten::softmax/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="375,router_logits.1">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="44" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="548" size="8" />
			<output>
				<port id="0" precision="I64" names="44" />
			</output>
		</layer>
		<layer id="381" name="__module.model.model.language_model.layers.0.mlp.gate/aten::topk/TopK" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="376_1">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="3" precision="I64" names="377,selected_experts.1">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="__module.model.model.language_model.layers.0.mlp/aten::scatter_/Convert" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Constant_1584" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="__module.model.model.language_model.layers.0.mlp.gate/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="379">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="__module.model.model.language_model.layers.0.mlp.gate/aten::div_/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="376,381,router_top_value.1,routing_weights.1">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="__module.model.model.language_model.layers.0.mlp/aten::scatter_/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="4" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="__module.model.model.language_model.layers.0.mlp/aten::scatter_/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="__module.model.model.language_model.layers.0.mlp/aten::scatter_/Broadcast_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1154206" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="Constant_1759" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="214393" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="__module.model.model.language_model.layers.0.mlp/aten::scatter_/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="27" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12" size="8" />
			<output>
				<port id="0" precision="I64" names="27" />
			</output>
		</layer>
		<layer id="392" name="__module.model.model.language_model.layers.0.mlp/aten::scatter_/ScatterElementsUpdate" type="ScatterElementsUpdate" version="opset12">
			<data reduction="none" use_init_val="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="FP32" names="388,new_routing_weights.1">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="__module.model.model.language_model.layers.0.mlp/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="12" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="__module.model.model.language_model.layers.0.mlp/aten::transpose/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="422">
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Constant_1971" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152054" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="Constant_1972" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="__module.model.model.language_model.layers.0.mlp/prim::ListConstruct/SequenceMark_3" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="__module.model.model.language_model.layers.0.mlp/aten::view/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="424">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="__module.model.model.language_model.layers.0.mlp/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="425">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="__module.model.model.language_model.layers.0.mlp/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="426,next_states.5">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Constant_1985" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="__module.model.model.language_model.layers.0.mlp/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="428,next_states.7">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="__module.model.model.language_model.layers.0.mlp/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="431,output.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="Constant_48480" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1154214" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="__module.model.model.language_model.layers.0.mlp/aten::view/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="433,hidden_states.25">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="__module.model.model.language_model.layers.0/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="434,444,x.11,x.13">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Constant_46253" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128" offset="1154238" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Constant_56428" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="409" name="Constant_56423" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="540" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="Constant_56425" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="548" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Concat_56426" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="Broadcast_56429" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="ReadValue_55301" type="ReadValue" version="opset6">
			<data variable_id="cache_params.past.conv.1cache_params.present.conv.1" variable_type="f32" variable_shape="?,1024,4" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="cache_params.past.conv.1">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="Constant_54221" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="415" name="Gather_54222" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="Constant_46243" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="Constant_46241" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="__module.model.model.language_model.layers.1.input_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="445">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Constant_2046" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="__module.model.model.language_model.layers.1.input_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="447">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Constant_46242" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="__module.model.model.language_model.layers.1.input_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="448">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="__module.model.model.language_model.layers.1.input_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="__module.model.model.language_model.layers.1.input_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="449">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="__module.model.model.language_model.layers.1.input_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="450,output.11">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="Constant_46244" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 256" offset="1154750" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="__module.model.model.language_model.layers.1.input_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="453,454,hidden_states.27,output.13">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="self.model.model.language_model.layers.1.linear_attn.in_proj_qkv._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="1024, 2, 128" offset="1155774" size="131072" />
			<output>
				<port id="0" precision="U4">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Convert_196848" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="self.model.model.language_model.layers.1.linear_attn.in_proj_qkv._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="1024, 2, 1" offset="1286846" size="1024" />
			<output>
				<port id="0" precision="U4">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Convert_196851" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="self.model.model.language_model.layers.1.linear_attn.in_proj_qkv._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="self.model.model.language_model.layers.1.linear_attn.in_proj_qkv._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1024, 2, 1" offset="1287870" size="4096" />
			<output>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="self.model.model.language_model.layers.1.linear_attn.in_proj_qkv._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Constant_196856" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="137792" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Reshape_196857" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1024</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="__module.model.model.language_model.layers.1.linear_attn.in_proj_qkv/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1024</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="__module.model.model.language_model.layers.1.linear_attn.in_proj_qkv/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1024</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="471,mixed_qkv.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1024</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="__module.model.model.language_model.layers.1.linear_attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="137808" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="__module.model.model.language_model.layers.1.linear_attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1024</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="472,485,input_embeds.5,input_embeds.7">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="__module.model.model.language_model.layers.1.linear_attn/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="487,488,501,502,input_embeds_new.5,input_embeds_new.7">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="__module.model.model.language_model.layers.1.linear_attn/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="u8" shape="1024, 1, 1, 4" offset="1291966" size="4096" />
			<output>
				<port id="0" precision="U8">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="Convert_311479" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="__module.model.model.language_model.layers.1.linear_attn/aten::_convolution/Reshape/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1024, 1, 1, 1" offset="1296062" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="Convert_311482" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="__module.model.model.language_model.layers.1.linear_attn/aten::_convolution/Reshape/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="__module.model.model.language_model.layers.1.linear_attn/aten::_convolution/Reshape/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1024, 1, 1, 1" offset="1297086" size="2048" />
			<output>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="__module.model.model.language_model.layers.1.linear_attn/aten::_convolution/Reshape/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="__module.model.model.language_model.layers.1.linear_attn/aten::_convolution/Reshape/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="__module.model.model.language_model.layers.1.linear_attn/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1" pads_begin="0" pads_end="0" dilations="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="493,496,497,conv_out.3">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="__module.model.model.language_model.layers.1.linear_attn/aten::neg/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="144996" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="452" name="__module.model.model.language_model.layers.1.linear_attn/aten::neg/ConvertLike" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="I64" />
			</output>
		</layer>
		<layer id="453" name="Constant_26294" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Reshape_37933" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="__module.model.model.language_model.layers.1.linear_attn/aten::neg/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="494,495">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Constant_2274" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145000" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Constant_2276" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="Constant_2271" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="__module.model.model.language_model.layers.1.linear_attn/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="498,input.11">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="__module.model.model.language_model.layers.1.linear_attn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="504,mixed_qkv.7">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="__module.model.model.language_model.layers.1.linear_attn/aten::transpose/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="137808" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="__module.model.model.language_model.layers.1.linear_attn/aten::transpose/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="505">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1024</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Constant_2353" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="145008" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="__module.model.model.language_model.layers.1.linear_attn/aten::split_with_sizes/VariadicSplit" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1024</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="508,query.11">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="4" precision="FP32" names="509,key.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="5" precision="FP32" names="510,value.7">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="__module.model.model.language_model.layers.1.linear_attn/prim::ListConstruct/SequenceMark_1" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="145032" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="__module.model.model.language_model.layers.1.linear_attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="514,query.13">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="ShapeOf_48152" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="Constant_48153" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="469" name="Constant_48154" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="470" name="Gather_48155" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" />
			</output>
		</layer>
		<layer id="471" name="Convert_48156" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I32" />
			</output>
		</layer>
		<layer id="472" name="Constant_2792" type="Const" version="opset1">
			<data element_type="boolean" shape="" offset="145064" size="1" />
			<output>
				<port id="0" precision="BOOL" />
			</output>
		</layer>
		<layer id="473" name="__module.model.model.language_model.layers.1.linear_attn/aten::repeat_interleave/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="474" name="__module.model.model.language_model.layers.1.linear_attn/aten::repeat_interleave/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="__module.model.model.language_model.layers.1.linear_attn/aten::repeat_interleave/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="476" name="__module.model.model.language_model.layers.1.linear_attn/aten::repeat_interleave/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="145065" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="477" name="__module.model.model.language_model.layers.1.linear_attn/aten::repeat_interleave/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="__module.model.model.language_model.layers.1.linear_attn/aten::repeat_interleave/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="__module.model.model.language_model.layers.1.linear_attn/aten::repeat_interleave/Tile" type="Tile" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="__module.model.model.language_model.layers.1.linear_attn/aten::repeat_interleave/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="12" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="__module.model.model.language_model.layers.1.linear_attn/aten::repeat_interleave/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Constant_26295" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="__module.model.model.language_model.layers.1.linear_attn/aten::repeat_interleave/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="__module.model.model.language_model.layers.1.linear_attn/aten::repeat_interleave/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="531,x.15">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="Constant_46246" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="__module.model.model.language_model.layers.1.linear_attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="533">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Constant_2491" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="__module.model.model.language_model.layers.1.linear_attn/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="535">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Constant_46245" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="__module.model.model.language_model.layers.1.linear_attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="536">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="__module.model.model.language_model.layers.1.linear_attn/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="__module.model.model.language_model.layers.1.linear_attn/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="537,inv_norm.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="__module.model.model.language_model.layers.1.linear_attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="538,query.15">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="__module.model.model.language_model.layers.1.linear_attn/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="145077" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="__module.model.model.language_model.layers.1.linear_attn/aten::to/Convert_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="547,query.17">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="__module.model.model.language_model.layers.1.linear_attn/aten::size/ShapeOf_5" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="__module.model.model.language_model.layers.1.linear_attn/aten::size/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="498" name="__module.model.model.language_model.layers.1.linear_attn/aten::size/Gather_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="560" />
			</output>
		</layer>
		<layer id="499" name="__module.model.model.language_model.layers.1.linear_attn/aten::pow/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="500" name="__module.model.model.language_model.layers.1.linear_attn/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="562" />
			</output>
		</layer>
		<layer id="501" name="__module.model.model.language_model.layers.1.linear_attn/aten::mul/Multiply_3" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="565,query.19">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="__module.model.model.language_model.layers.1.linear_attn/prim::ListConstruct/SequenceMark_2" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="145032" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="__module.model.model.language_model.layers.1.linear_attn/aten::reshape/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="518,key.11">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="__module.model.model.language_model.layers.1.linear_attn/aten::repeat_interleave/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="532,x.17">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="Constant_46248" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="__module.model.model.language_model.layers.1.linear_attn/aten::mul/Multiply_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="539">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Constant_2522" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="__module.model.model.language_model.layers.1.linear_attn/aten::sum/ReduceSum_1" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="541">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Constant_46247" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="__module.model.model.language_model.layers.1.linear_attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="542">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="__module.model.model.language_model.layers.1.linear_attn/aten::rsqrt/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="__module.model.model.language_model.layers.1.linear_attn/aten::rsqrt/Divide_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="543,inv_norm.7">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="__module.model.model.language_model.layers.1.linear_attn/aten::mul/Multiply_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="544,key.13">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="__module.model.model.language_model.layers.1.linear_attn/aten::transpose/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="145077" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="__module.model.model.language_model.layers.1.linear_attn/aten::to/Convert_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="550,key.15">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="__module.model.model.language_model.layers.1.linear_attn/prim::ListConstruct/SequenceMark" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="145032" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="__module.model.model.language_model.layers.1.linear_attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="522,value.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="__module.model.model.language_model.layers.1.linear_attn/aten::transpose/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="145077" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="__module.model.model.language_model.layers.1.linear_attn/aten::to/Convert_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="553,value.11">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="__module.model.model.language_model.layers.1.linear_attn/aten::exp/Exp" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1299134" size="16" />
			<output>
				<port id="0" precision="FP32" names="525">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="__module.model.model.language_model.layers.1.linear_attn/aten::neg/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="144996" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="522" name="__module.model.model.language_model.layers.1.linear_attn/aten::neg/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="523" name="__module.model.model.language_model.layers.1.linear_attn/aten::neg/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="526">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="self.model.model.language_model.layers.1.linear_attn.in_proj_a._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="4, 2, 128" offset="1299150" size="512" />
			<output>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="Convert_332583" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="self.model.model.language_model.layers.1.linear_attn.in_proj_a._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="4, 2, 1" offset="1299662" size="4" />
			<output>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="Convert_332585" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="self.model.model.language_model.layers.1.linear_attn.in_proj_a._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="self.model.model.language_model.layers.1.linear_attn.in_proj_a._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="4, 2, 1" offset="1299666" size="16" />
			<output>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="self.model.model.language_model.layers.1.linear_attn.in_proj_a._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="Constant_332590" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="145653" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Reshape_332591" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="__module.model.model.language_model.layers.1.linear_attn.in_proj_a/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="__module.model.model.language_model.layers.1.linear_attn.in_proj_a/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="480,527,a.5,a.7">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="Constant_46249" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 4" offset="1299682" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="__module.model.model.language_model.layers.1.linear_attn/aten::add/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="528">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="__module.model.model.language_model.layers.1.linear_attn/aten::softplus/SoftPlus" type="SoftPlus" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="529">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="__module.model.model.language_model.layers.1.linear_attn/aten::mul/Multiply_6" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="530,g.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="__module.model.model.language_model.layers.1.linear_attn/aten::transpose/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="137808" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="__module.model.model.language_model.layers.1.linear_attn/aten::to/Convert_7" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="559,g.7">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="self.model.model.language_model.layers.1.linear_attn.in_proj_b._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="4, 2, 128" offset="1299698" size="512" />
			<output>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Convert_327318" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="self.model.model.language_model.layers.1.linear_attn.in_proj_b._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="4, 2, 1" offset="1300210" size="4" />
			<output>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Convert_327320" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="self.model.model.language_model.layers.1.linear_attn.in_proj_b._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="self.model.model.language_model.layers.1.linear_attn.in_proj_b._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="4, 2, 1" offset="1300214" size="16" />
			<output>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="self.model.model.language_model.layers.1.linear_attn.in_proj_b._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="Constant_327325" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="145653" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="Reshape_327326" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="__module.model.model.language_model.layers.1.linear_attn.in_proj_b/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="__module.model.model.language_model.layers.1.linear_attn.in_proj_b/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="478,b.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="__module.model.model.language_model.layers.1.linear_attn/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="523,beta.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="__module.model.model.language_model.layers.1.linear_attn/aten::transpose/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="137808" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="__module.model.model.language_model.layers.1.linear_attn/aten::to/Convert_8" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="556,beta.7">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="Constant_56440" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="556" name="Constant_56433" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="548" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Constant_56435" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="146217" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Constant_56437" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="146217" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="Concat_56438" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Broadcast_56441" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="ReadValue_55309" type="ReadValue" version="opset6">
			<data variable_id="cache_params.past.ssm.1cache_params.present.ssm.1" variable_type="f32" variable_shape="?,4,128,128" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="cache_params.past.ssm.1">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="Constant_54224" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="563" name="Gather_54225" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="Constant_2740" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="565" name="ShapeOf_2738" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="Broadcast_2741" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="Loop_2793" type="Loop" version="opset5">
			<port_map>
				<input axis="2" external_port_id="2" internal_layer_id="1" start="0" end="-1" stride="1" part_size="1" />
				<input axis="2" external_port_id="3" internal_layer_id="2" start="0" end="-1" stride="1" part_size="1" />
				<input axis="2" external_port_id="4" internal_layer_id="3" start="0" end="-1" stride="1" part_size="1" />
				<input axis="2" external_port_id="5" internal_layer_id="4" start="0" end="-1" stride="1" part_size="1" />
				<input axis="2" external_port_id="6" internal_layer_id="5" start="0" end="-1" stride="1" part_size="1" />
				<input external_port_id="7" internal_layer_id="6" />
				<input external_port_id="8" internal_layer_id="7" />
				<output external_port_id="9" internal_layer_id="34" />
				<output external_port_id="10" internal_layer_id="33" />
				<input external_port_id="-1" internal_layer_id="0" purpose="current_iteration" />
				<output external_port_id="-1" internal_layer_id="32" purpose="execution_condition" />
			</port_map>
			<back_edges>
				<edge from-layer="33" to-layer="6" />
				<edge from-layer="34" to-layer="7" />
			</back_edges>
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="BOOL" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="6" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="7" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="8" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="9" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="10" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
			<body>
				<layers>
					<layer id="0" name="Parameter_2749" type="Parameter" version="opset1">
						<data shape="" element_type="i32" />
						<output>
							<port id="0" precision="I32" names="Parameter_2749" />
						</output>
					</layer>
					<layer id="1" name="Parameter_2750" type="Parameter" version="opset1">
						<data shape="?,4,1,128" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_2750">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="2" name="Parameter_2751" type="Parameter" version="opset1">
						<data shape="?,4,1,128" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_2751">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="3" name="Parameter_2752" type="Parameter" version="opset1">
						<data shape="?,4,1,128" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_2752">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="4" name="Parameter_2753" type="Parameter" version="opset1">
						<data shape="?,4,1" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_2753">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="5" name="Parameter_2754" type="Parameter" version="opset1">
						<data shape="?,4,1" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_2754">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="6" name="Parameter_2755" type="Parameter" version="opset1">
						<data shape="?,4,128,128" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_2755">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="7" name="Parameter_2756" type="Parameter" version="opset1">
						<data shape="?,4,?,128" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_2756">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>-1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="8" name="Constant_2782" type="Const" version="opset1">
						<data element_type="i32" shape="" offset="0" size="4" />
						<output>
							<port id="0" precision="I32" />
						</output>
					</layer>
					<layer id="9" name="Unsqueeze_2783" type="Unsqueeze" version="opset1">
						<input>
							<port id="0" precision="I32" />
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="I32">
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="10" name="Exp_2764" type="Exp" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
						</input>
						<output>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="11" name="Constant_2763" type="Const" version="opset1">
						<data element_type="i32" shape="" offset="144996" size="4" />
						<output>
							<port id="0" precision="I32" />
						</output>
					</layer>
					<layer id="12" name="Unsqueeze_2765" type="Unsqueeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="13" name="Multiply_2766" type="Multiply" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>1</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="14" name="Constant_2758" type="Const" version="opset1">
						<data element_type="i32" shape="" offset="146225" size="4" />
						<output>
							<port id="0" precision="I32" />
						</output>
					</layer>
					<layer id="15" name="Squeeze_2760" type="Squeeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="16" name="Unsqueeze_2774" type="Unsqueeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="17" name="Squeeze_2761" type="Squeeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="18" name="Multiply_2770" type="Multiply" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>1</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="19" name="Constant_2768" type="Const" version="opset1">
						<data element_type="i32" shape="" offset="146229" size="4" />
						<output>
							<port id="0" precision="I32" />
						</output>
					</layer>
					<layer id="20" name="ReduceSum_2771" type="ReduceSum" version="opset1">
						<data keep_dims="false" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="21" name="Subtract_2772" type="Subtract" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="22" name="Multiply_2773" type="Multiply" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="23" name="Unsqueeze_2775" type="Unsqueeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="24" name="Multiply_2776" type="Multiply" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>1</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="25" name="Add_2777" type="Add" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32" names="Result_2788">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="26" name="Squeeze_2759" type="Squeeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="27" name="Unsqueeze_2778" type="Unsqueeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="28" name="Multiply_2779" type="Multiply" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>1</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="29" name="ReduceSum_2780" type="ReduceSum" version="opset1">
						<data keep_dims="true" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="30" name="ScatterUpdate_2784" type="ScatterUpdate" version="opset3">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>-1</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32">
								<dim>1</dim>
							</port>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
							<port id="3" precision="I32" />
						</input>
						<output>
							<port id="4" precision="FP32" names="Result_2789">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>-1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="31" name="Constant_2786" type="Const" version="opset1">
						<data element_type="boolean" shape="1" offset="145064" size="1" />
						<output>
							<port id="0" precision="BOOL" names="Result_2787">
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="32" name="Result_2787" type="Result" version="opset1" output_names="Result_2787">
						<input>
							<port id="0" precision="BOOL">
								<dim>1</dim>
							</port>
						</input>
					</layer>
					<layer id="33" name="Result_2788" type="Result" version="opset1" output_names="Result_2788">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</input>
					</layer>
					<layer id="34" name="Result_2789" type="Result" version="opset1" output_names="Result_2789">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>-1</dim>
								<dim>128</dim>
							</port>
						</input>
					</layer>
				</layers>
				<edges>
					<edge from-layer="0" from-port="0" to-layer="9" to-port="0" />
					<edge from-layer="1" from-port="0" to-layer="26" to-port="0" />
					<edge from-layer="2" from-port="0" to-layer="15" to-port="0" />
					<edge from-layer="3" from-port="0" to-layer="17" to-port="0" />
					<edge from-layer="4" from-port="0" to-layer="10" to-port="0" />
					<edge from-layer="5" from-port="0" to-layer="22" to-port="1" />
					<edge from-layer="6" from-port="0" to-layer="13" to-port="0" />
					<edge from-layer="7" from-port="0" to-layer="30" to-port="0" />
					<edge from-layer="8" from-port="0" to-layer="9" to-port="1" />
					<edge from-layer="9" from-port="2" to-layer="30" to-port="1" />
					<edge from-layer="10" from-port="1" to-layer="12" to-port="0" />
					<edge from-layer="11" from-port="0" to-layer="16" to-port="1" />
					<edge from-layer="11" from-port="0" to-layer="27" to-port="1" />
					<edge from-layer="11" from-port="0" to-layer="12" to-port="1" />
					<edge from-layer="12" from-port="2" to-layer="13" to-port="1" />
					<edge from-layer="13" from-port="2" to-layer="18" to-port="0" />
					<edge from-layer="13" from-port="2" to-layer="25" to-port="0" />
					<edge from-layer="14" from-port="0" to-layer="17" to-port="1" />
					<edge from-layer="14" from-port="0" to-layer="30" to-port="3" />
					<edge from-layer="14" from-port="0" to-layer="15" to-port="1" />
					<edge from-layer="14" from-port="0" to-layer="26" to-port="1" />
					<edge from-layer="15" from-port="2" to-layer="16" to-port="0" />
					<edge from-layer="16" from-port="2" to-layer="24" to-port="0" />
					<edge from-layer="16" from-port="2" to-layer="18" to-port="1" />
					<edge from-layer="17" from-port="2" to-layer="21" to-port="0" />
					<edge from-layer="18" from-port="2" to-layer="20" to-port="0" />
					<edge from-layer="19" from-port="0" to-layer="29" to-port="1" />
					<edge from-layer="19" from-port="0" to-layer="23" to-port="1" />
					<edge from-layer="19" from-port="0" to-layer="20" to-port="1" />
					<edge from-layer="20" from-port="2" to-layer="21" to-port="1" />
					<edge from-layer="21" from-port="2" to-layer="22" to-port="0" />
					<edge from-layer="22" from-port="2" to-layer="23" to-port="0" />
					<edge from-layer="23" from-port="2" to-layer="24" to-port="1" />
					<edge from-layer="24" from-port="2" to-layer="25" to-port="1" />
					<edge from-layer="25" from-port="2" to-layer="28" to-port="0" />
					<edge from-layer="25" from-port="2" to-layer="33" to-port="0" />
					<edge from-layer="26" from-port="2" to-layer="27" to-port="0" />
					<edge from-layer="27" from-port="2" to-layer="28" to-port="1" />
					<edge from-layer="28" from-port="2" to-layer="29" to-port="0" />
					<edge from-layer="29" from-port="2" to-layer="30" to-port="2" />
					<edge from-layer="30" from-port="4" to-layer="34" to-port="0" />
					<edge from-layer="31" from-port="0" to-layer="32" to-port="0" />
				</edges>
				<rt_info />
			</body>
		</layer>
		<layer id="568" name="Constant_26297" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Reshape_2800" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Constant_26298" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="Reshape_2801" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Concat_2802" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="567,output_cell.3">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Constant_2810" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="__module.model.model.language_model.layers.1.linear_attn/aten::numel/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="__module.model.model.language_model.layers.1.linear_attn/aten::slice/Reshape_1" type="ReduceProd" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="568">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="Constant_2839" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="Constant_2808" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="__module.model.model.language_model.layers.1.linear_attn/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="569">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="__module.model.model.language_model.layers.1.linear_attn/aten::reshape/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="575,core_attn_out.11">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="__module.model.model.language_model.layers.1.linear_attn/aten::transpose/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="145077" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="__module.model.model.language_model.layers.1.linear_attn/aten::to/Convert_10" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="585,core_attn_out.13">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="Constant_2957" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="146233" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="__module.model.model.language_model.layers.1.linear_attn/aten::reshape/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="587,591,hidden_states.29,hidden_states.31">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="Constant_46252" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="Constant_46250" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="__module.model.model.language_model.layers.1.linear_attn.norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="592">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Constant_2993" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="__module.model.model.language_model.layers.1.linear_attn.norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="594,variance.3">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="Constant_46251" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="__module.model.model.language_model.layers.1.linear_attn.norm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="595">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="__module.model.model.language_model.layers.1.linear_attn.norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="__module.model.model.language_model.layers.1.linear_attn.norm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="596">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="__module.model.model.language_model.layers.1.linear_attn.norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="597,598,hidden_states.33,hidden_states.35">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="__module.model.model.language_model.layers.1.linear_attn.norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="599,hidden_states.37">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="self.model.model.language_model.layers.1.linear_attn.in_proj_z._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="512, 2, 128" offset="1300230" size="65536" />
			<output>
				<port id="0" precision="U4">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="Convert_218676" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="self.model.model.language_model.layers.1.linear_attn.in_proj_z._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="512, 2, 1" offset="1365766" size="512" />
			<output>
				<port id="0" precision="U4">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="Convert_218679" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="self.model.model.language_model.layers.1.linear_attn.in_proj_z._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="self.model.model.language_model.layers.1.linear_attn.in_proj_z._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="512, 2, 1" offset="1366278" size="2048" />
			<output>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="self.model.model.language_model.layers.1.linear_attn.in_proj_z._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="Constant_218684" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="214345" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="Reshape_218685" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>512</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="__module.model.model.language_model.layers.1.linear_attn.in_proj_z/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="__module.model.model.language_model.layers.1.linear_attn.in_proj_z/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="474,z.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Constant_48481" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="214361" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="__module.model.model.language_model.layers.1.linear_attn/aten::reshape/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="476,z.7">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Constant_2966" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="146233" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="__module.model.model.language_model.layers.1.linear_attn/aten::reshape/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="589,600,gate.3,input.13">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="__module.model.model.language_model.layers.1.linear_attn.norm/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="601">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="__module.model.model.language_model.layers.1.linear_attn.norm/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="602,603,core_attn_out.15,hidden_states.39">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="__module.model.model.language_model.layers.1.linear_attn/aten::reshape/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="605">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="self.model.model.language_model.layers.1.linear_attn.out_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="256, 4, 128" offset="1368326" size="65536" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="Convert_224133" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="self.model.model.language_model.layers.1.linear_attn.out_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="256, 4, 1" offset="1433862" size="512" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="Convert_224136" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="self.model.model.language_model.layers.1.linear_attn.out_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="self.model.model.language_model.layers.1.linear_attn.out_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 4, 1" offset="1434374" size="2048" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="self.model.model.language_model.layers.1.linear_attn.out_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Constant_224141" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="282505" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Reshape_224142" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="__module.model.model.language_model.layers.1.linear_attn.out_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="__module.model.model.language_model.layers.1.linear_attn.out_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="607,hidden_states.41">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="__module.model.model.language_model.layers.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="612,614,x.19,x.21">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Constant_46256" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="Constant_46254" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="__module.model.model.language_model.layers.1.post_attention_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="615">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="Constant_3071" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="__module.model.model.language_model.layers.1.post_attention_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="617">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Constant_46255" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="__module.model.model.language_model.layers.1.post_attention_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="618">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="__module.model.model.language_model.layers.1.post_attention_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="__module.model.model.language_model.layers.1.post_attention_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="619">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="__module.model.model.language_model.layers.1.post_attention_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="620,output.15">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="Constant_46257" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 256" offset="1436422" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="__module.model.model.language_model.layers.1.post_attention_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="623,624,hidden_states.43,output.17">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="Constant_3131" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="283545" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="__module.model.model.language_model.layers.1.mlp/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="641,644,hidden_states.45,hidden_states.47">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="self.model.model.language_model.layers.1.mlp.shared_expert_gate._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="1, 2, 128" offset="1437446" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="Convert_353643" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="self.model.model.language_model.layers.1.mlp.shared_expert_gate._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="1, 2, 1" offset="1437574" size="1" />
			<output>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="Convert_353645" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="self.model.model.language_model.layers.1.mlp.shared_expert_gate._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="self.model.model.language_model.layers.1.mlp.shared_expert_gate._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 2, 1" offset="1437575" size="4" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="self.model.model.language_model.layers.1.mlp.shared_expert_gate._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Constant_353650" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="283694" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="Reshape_353651" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="__module.model.model.language_model.layers.1.mlp.shared_expert_gate/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="__module.model.model.language_model.layers.1.mlp.shared_expert_gate/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="673">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="__module.model.model.language_model.layers.1.mlp/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="674">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="self.model.model.language_model.layers.1.mlp.shared_expert.gate_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 128" offset="1437579" size="16384" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="Convert_273246" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="self.model.model.language_model.layers.1.mlp.shared_expert.gate_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 1" offset="1453963" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="Convert_273249" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="self.model.model.language_model.layers.1.mlp.shared_expert.gate_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="self.model.model.language_model.layers.1.mlp.shared_expert.gate_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="128, 2, 1" offset="1454091" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="self.model.model.language_model.layers.1.mlp.shared_expert.gate_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Constant_273254" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="300734" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="Reshape_273255" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="__module.model.model.language_model.layers.1.mlp.shared_expert.gate_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="__module.model.model.language_model.layers.1.mlp.shared_expert.gate_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="665,input.17">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="__module.model.model.language_model.layers.1.mlp.shared_expert.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="666">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="self.model.model.language_model.layers.1.mlp.shared_expert.up_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 128" offset="1454603" size="16384" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="Convert_267789" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="self.model.model.language_model.layers.1.mlp.shared_expert.up_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 1" offset="1470987" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="Convert_267792" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="self.model.model.language_model.layers.1.mlp.shared_expert.up_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="self.model.model.language_model.layers.1.mlp.shared_expert.up_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="128, 2, 1" offset="1471115" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="self.model.model.language_model.layers.1.mlp.shared_expert.up_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="Constant_267797" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="300734" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="Reshape_267798" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="__module.model.model.language_model.layers.1.mlp.shared_expert.up_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="__module.model.model.language_model.layers.1.mlp.shared_expert.up_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="668">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="__module.model.model.language_model.layers.1.mlp.shared_expert/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="669">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="self.model.model.language_model.layers.1.mlp.shared_expert.down_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="256, 1, 128" offset="1471627" size="16384" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="Convert_278703" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="self.model.model.language_model.layers.1.mlp.shared_expert.down_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="256, 1, 1" offset="1488011" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="Convert_278706" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="self.model.model.language_model.layers.1.mlp.shared_expert.down_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="self.model.model.language_model.layers.1.mlp.shared_expert.down_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 1, 1" offset="1488139" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="self.model.model.language_model.layers.1.mlp.shared_expert.down_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="Constant_278711" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="334798" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="Reshape_278712" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="__module.model.model.language_model.layers.1.mlp.shared_expert.down_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="__module.model.model.language_model.layers.1.mlp.shared_expert.down_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="671,shared_expert_output.7">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="__module.model.model.language_model.layers.1.mlp/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="675,shared_expert_output.9">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="__module.model.model.language_model.layers.1.mlp/aten::view/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="701,shared_expert_output.11">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="__module.model.model.language_model.layers.1.mlp/prim::ListConstruct/SequenceMark/Concat" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="334814" size="16" />
			<output>
				<port id="0" precision="I64" names="676">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="__module.model.model.language_model.layers.1.mlp/aten::repeat/Tile" type="Tile" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="677,hidden_states.49">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="Constant_3384" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="334830" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="__module.model.model.language_model.layers.1.mlp/aten::view/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="679">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="__module.model.model.language_model.layers.1.mlp/prim::ListUnpack/VariadicSplit.0" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 128" offset="1488651" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="Convert_136877" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="__module.model.model.language_model.layers.1.mlp/prim::ListUnpack/VariadicSplit.0/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 1" offset="1750795" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="Convert_136880" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="__module.model.model.language_model.layers.1.mlp/prim::ListUnpack/VariadicSplit.0/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="__module.model.model.language_model.layers.1.mlp/prim::ListUnpack/VariadicSplit.0/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 128, 2, 1" offset="1752843" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="__module.model.model.language_model.layers.1.mlp/prim::ListUnpack/VariadicSplit.0/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="Constant_136885" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="607238" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="Reshape_136886" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="__module.model.model.language_model.layers.1.mlp/prim::ListUnpack/VariadicSplit.0/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="__module.model.model.language_model.layers.1.mlp/ov_ext::bmm/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="684,input.19">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="__module.model.model.language_model.layers.1.mlp.experts.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="687">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="__module.model.model.language_model.layers.1.mlp/prim::ListUnpack/VariadicSplit.1" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 128" offset="1761035" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="Convert_131427" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="__module.model.model.language_model.layers.1.mlp/prim::ListUnpack/VariadicSplit.1/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 1" offset="2023179" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="Convert_131430" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="__module.model.model.language_model.layers.1.mlp/prim::ListUnpack/VariadicSplit.1/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="__module.model.model.language_model.layers.1.mlp/prim::ListUnpack/VariadicSplit.1/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 128, 2, 1" offset="2025227" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="__module.model.model.language_model.layers.1.mlp/prim::ListUnpack/VariadicSplit.1/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="Constant_131435" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="607238" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="Reshape_131436" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="__module.model.model.language_model.layers.1.mlp/prim::ListUnpack/VariadicSplit.1/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="__module.model.model.language_model.layers.1.mlp/ov_ext::bmm/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="686,up.3">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="__module.model.model.language_model.layers.1.mlp/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="688">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="self.model.model.language_model.layers.1.mlp.experts.down_proj" type="Const" version="opset1">
			<data element_type="u4" shape="16, 256, 1, 128" offset="2033419" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="Convert_142327" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="self.model.model.language_model.layers.1.mlp.experts.down_proj/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 256, 1, 1" offset="2295563" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="Convert_142330" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="self.model.model.language_model.layers.1.mlp.experts.down_proj/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="self.model.model.language_model.layers.1.mlp.experts.down_proj/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 256, 1, 1" offset="2297611" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="self.model.model.language_model.layers.1.mlp.experts.down_proj/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="Constant_142335" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1152030" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="Reshape_142336" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="self.model.model.language_model.layers.1.mlp.experts.down_proj/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="__module.model.model.language_model.layers.1.mlp/ov_ext::bmm/MatMul_2" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="690,next_states.9">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="__module.model.model.language_model.layers.1.mlp/aten::view/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="692,next_states.11">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="self.model.model.language_model.layers.1.mlp.gate.weight" type="Const" version="opset1">
			<data element_type="u4" shape="16, 2, 128" offset="2305803" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="Convert_311489" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="self.model.model.language_model.layers.1.mlp.gate.weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 2, 1" offset="2307851" size="16" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="Convert_311491" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="self.model.model.language_model.layers.1.mlp.gate.weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="self.model.model.language_model.layers.1.mlp.gate.weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 2, 1" offset="2307867" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="self.model.model.language_model.layers.1.mlp.gate.weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="Constant_311496" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1154190" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="Reshape_311497" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="self.model.model.language_model.layers.1.mlp.gate.weight/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="__module.model.model.language_model.layers.1.mlp.gate/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="645,input.15">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="__module.model.model.language_model.layers.1.mlp.gate/aten::softmax/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="646,router_logits.3">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="__module.model.model.language_model.layers.1.mlp.gate/aten::topk/TopK" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="647_1">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="3" precision="I64" names="648,selected_experts.3">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="__module.model.model.language_model.layers.1.mlp/aten::scatter_/Convert" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="Constant_3153" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="__module.model.model.language_model.layers.1.mlp.gate/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="650">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="__module.model.model.language_model.layers.1.mlp.gate/aten::div_/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="647,652,router_top_value.5,routing_weights.3">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="__module.model.model.language_model.layers.1.mlp/aten::scatter_/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="4" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="__module.model.model.language_model.layers.1.mlp/aten::scatter_/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="__module.model.model.language_model.layers.1.mlp/aten::scatter_/Broadcast_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1154206" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="Constant_3328" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="214393" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="__module.model.model.language_model.layers.1.mlp/aten::scatter_/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="__module.model.model.language_model.layers.1.mlp/aten::scatter_/ScatterElementsUpdate" type="ScatterElementsUpdate" version="opset12">
			<data reduction="none" use_init_val="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="FP32" names="659,new_routing_weights.5">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="__module.model.model.language_model.layers.1.mlp/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="12" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="__module.model.model.language_model.layers.1.mlp/aten::transpose/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="693">
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="__module.model.model.language_model.layers.1.mlp/aten::view/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="695">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="__module.model.model.language_model.layers.1.mlp/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="696">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="__module.model.model.language_model.layers.1.mlp/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="697,next_states.13">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="Constant_3554" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="__module.model.model.language_model.layers.1.mlp/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="699,next_states.15">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="__module.model.model.language_model.layers.1.mlp/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="702,output.19">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="Constant_48482" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1154214" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="__module.model.model.language_model.layers.1.mlp/aten::view/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="704,hidden_states.51">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="__module.model.model.language_model.layers.1/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="705,715,x.23,x.25">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="Constant_46270" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128" offset="2307931" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="Constant_56450" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="764" name="Constant_56445" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="540" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="Constant_56447" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="548" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="Concat_56448" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="Broadcast_56451" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="ReadValue_55303" type="ReadValue" version="opset6">
			<data variable_id="cache_params.past.conv.2cache_params.present.conv.2" variable_type="f32" variable_shape="?,1024,4" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="cache_params.past.conv.2">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="Constant_54227" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="770" name="Gather_54228" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="Constant_46260" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="Constant_46258" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="__module.model.model.language_model.layers.2.input_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="716">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="Constant_3615" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="__module.model.model.language_model.layers.2.input_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="718">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="Constant_46259" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="__module.model.model.language_model.layers.2.input_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="719">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="__module.model.model.language_model.layers.2.input_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="__module.model.model.language_model.layers.2.input_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="720">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="__module.model.model.language_model.layers.2.input_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="721,output.21">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="Constant_46261" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 256" offset="2308443" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="__module.model.model.language_model.layers.2.input_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="724,725,hidden_states.53,output.23">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="self.model.model.language_model.layers.2.linear_attn.in_proj_qkv._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="1024, 2, 128" offset="2309467" size="131072" />
			<output>
				<port id="0" precision="U4">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="Convert_202305" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="self.model.model.language_model.layers.2.linear_attn.in_proj_qkv._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="1024, 2, 1" offset="2440539" size="1024" />
			<output>
				<port id="0" precision="U4">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="Convert_202308" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="self.model.model.language_model.layers.2.linear_attn.in_proj_qkv._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="self.model.model.language_model.layers.2.linear_attn.in_proj_qkv._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1024, 2, 1" offset="2441563" size="4096" />
			<output>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="self.model.model.language_model.layers.2.linear_attn.in_proj_qkv._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="Constant_202313" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="137792" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="Reshape_202314" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1024</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="__module.model.model.language_model.layers.2.linear_attn.in_proj_qkv/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1024</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="__module.model.model.language_model.layers.2.linear_attn.in_proj_qkv/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1024</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="742,mixed_qkv.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1024</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="__module.model.model.language_model.layers.2.linear_attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="137808" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="__module.model.model.language_model.layers.2.linear_attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1024</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="743,756,input_embeds,input_embeds.9">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="__module.model.model.language_model.layers.2.linear_attn/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="758,759,772,773,input_embeds_new,input_embeds_new.9">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="__module.model.model.language_model.layers.2.linear_attn/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="u8" shape="1024, 1, 1, 4" offset="2445659" size="4096" />
			<output>
				<port id="0" precision="U8">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="Convert_311501" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="__module.model.model.language_model.layers.2.linear_attn/aten::_convolution/Reshape/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1024, 1, 1, 1" offset="2449755" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="Convert_311504" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="__module.model.model.language_model.layers.2.linear_attn/aten::_convolution/Reshape/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="__module.model.model.language_model.layers.2.linear_attn/aten::_convolution/Reshape/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1024, 1, 1, 1" offset="2450779" size="2048" />
			<output>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="__module.model.model.language_model.layers.2.linear_attn/aten::_convolution/Reshape/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="__module.model.model.language_model.layers.2.linear_attn/aten::_convolution/Reshape/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="__module.model.model.language_model.layers.2.linear_attn/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1" pads_begin="0" pads_end="0" dilations="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1024</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="764,767,768,conv_out">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="__module.model.model.language_model.layers.2.linear_attn/aten::neg/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="144996" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="807" name="__module.model.model.language_model.layers.2.linear_attn/aten::neg/ConvertLike" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="I64" />
			</output>
		</layer>
		<layer id="808" name="Constant_26300" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="Reshape_37937" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="__module.model.model.language_model.layers.2.linear_attn/aten::neg/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="765,766">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="Constant_3843" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145000" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="Constant_3845" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="Constant_3840" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="__module.model.model.language_model.layers.2.linear_attn/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="769,input.21">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="__module.model.model.language_model.layers.2.linear_attn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="775,mixed_qkv">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="__module.model.model.language_model.layers.2.linear_attn/aten::transpose/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="137808" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="__module.model.model.language_model.layers.2.linear_attn/aten::transpose/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="776">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1024</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="Constant_3922" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="145008" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="__module.model.model.language_model.layers.2.linear_attn/aten::split_with_sizes/VariadicSplit" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1024</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="779,query.21">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="4" precision="FP32" names="780,key.17">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="5" precision="FP32" names="781,value.13">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="__module.model.model.language_model.layers.2.linear_attn/prim::ListConstruct/SequenceMark_1" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="145032" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="__module.model.model.language_model.layers.2.linear_attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="785,query.23">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="ShapeOf_48195" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="Constant_48196" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="824" name="Constant_48197" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="825" name="Gather_48198" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" />
			</output>
		</layer>
		<layer id="826" name="Convert_48199" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I32" />
			</output>
		</layer>
		<layer id="827" name="Constant_4361" type="Const" version="opset1">
			<data element_type="boolean" shape="" offset="145064" size="1" />
			<output>
				<port id="0" precision="BOOL" />
			</output>
		</layer>
		<layer id="828" name="__module.model.model.language_model.layers.2.linear_attn/aten::repeat_interleave/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="829" name="__module.model.model.language_model.layers.2.linear_attn/aten::repeat_interleave/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="__module.model.model.language_model.layers.2.linear_attn/aten::repeat_interleave/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="831" name="__module.model.model.language_model.layers.2.linear_attn/aten::repeat_interleave/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="145065" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="832" name="__module.model.model.language_model.layers.2.linear_attn/aten::repeat_interleave/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="__module.model.model.language_model.layers.2.linear_attn/aten::repeat_interleave/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="__module.model.model.language_model.layers.2.linear_attn/aten::repeat_interleave/Tile" type="Tile" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="__module.model.model.language_model.layers.2.linear_attn/aten::repeat_interleave/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="12" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="__module.model.model.language_model.layers.2.linear_attn/aten::repeat_interleave/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="Constant_26301" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="__module.model.model.language_model.layers.2.linear_attn/aten::repeat_interleave/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="__module.model.model.language_model.layers.2.linear_attn/aten::repeat_interleave/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="802,x.27">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="Constant_46263" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="__module.model.model.language_model.layers.2.linear_attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="804">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="Constant_4060" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="__module.model.model.language_model.layers.2.linear_attn/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="806">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="Constant_46262" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="__module.model.model.language_model.layers.2.linear_attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="807">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="__module.model.model.language_model.layers.2.linear_attn/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="__module.model.model.language_model.layers.2.linear_attn/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="808,inv_norm.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="__module.model.model.language_model.layers.2.linear_attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="809,query.25">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="__module.model.model.language_model.layers.2.linear_attn/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="145077" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="__module.model.model.language_model.layers.2.linear_attn/aten::to/Convert_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="818,query.27">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="__module.model.model.language_model.layers.2.linear_attn/aten::size/ShapeOf_5" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="__module.model.model.language_model.layers.2.linear_attn/aten::size/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="853" name="__module.model.model.language_model.layers.2.linear_attn/aten::size/Gather_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="831" />
			</output>
		</layer>
		<layer id="854" name="__module.model.model.language_model.layers.2.linear_attn/aten::pow/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="855" name="__module.model.model.language_model.layers.2.linear_attn/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="833" />
			</output>
		</layer>
		<layer id="856" name="__module.model.model.language_model.layers.2.linear_attn/aten::mul/Multiply_3" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="836,query.29">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="__module.model.model.language_model.layers.2.linear_attn/prim::ListConstruct/SequenceMark_2" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="145032" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="__module.model.model.language_model.layers.2.linear_attn/aten::reshape/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="789,key.19">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="__module.model.model.language_model.layers.2.linear_attn/aten::repeat_interleave/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="803,x.29">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="Constant_46265" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="__module.model.model.language_model.layers.2.linear_attn/aten::mul/Multiply_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="810">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="Constant_4091" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="__module.model.model.language_model.layers.2.linear_attn/aten::sum/ReduceSum_1" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="812">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="Constant_46264" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="__module.model.model.language_model.layers.2.linear_attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="813">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="__module.model.model.language_model.layers.2.linear_attn/aten::rsqrt/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="__module.model.model.language_model.layers.2.linear_attn/aten::rsqrt/Divide_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="814,inv_norm">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="__module.model.model.language_model.layers.2.linear_attn/aten::mul/Multiply_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="815,key.21">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="__module.model.model.language_model.layers.2.linear_attn/aten::transpose/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="145077" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="__module.model.model.language_model.layers.2.linear_attn/aten::to/Convert_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="821,key.23">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="__module.model.model.language_model.layers.2.linear_attn/prim::ListConstruct/SequenceMark" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="145032" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="__module.model.model.language_model.layers.2.linear_attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="793,value.15">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="__module.model.model.language_model.layers.2.linear_attn/aten::transpose/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="145077" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="__module.model.model.language_model.layers.2.linear_attn/aten::to/Convert_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="824,value.17">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="__module.model.model.language_model.layers.2.linear_attn/aten::exp/Exp" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="2452827" size="16" />
			<output>
				<port id="0" precision="FP32" names="796">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="__module.model.model.language_model.layers.2.linear_attn/aten::neg/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="144996" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="877" name="__module.model.model.language_model.layers.2.linear_attn/aten::neg/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="878" name="__module.model.model.language_model.layers.2.linear_attn/aten::neg/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="797">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="self.model.model.language_model.layers.2.linear_attn.in_proj_a._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="4, 2, 128" offset="2452843" size="512" />
			<output>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="Convert_343113" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="self.model.model.language_model.layers.2.linear_attn.in_proj_a._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="4, 2, 1" offset="2453355" size="4" />
			<output>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="Convert_343115" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="self.model.model.language_model.layers.2.linear_attn.in_proj_a._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="self.model.model.language_model.layers.2.linear_attn.in_proj_a._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="4, 2, 1" offset="2453359" size="16" />
			<output>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="self.model.model.language_model.layers.2.linear_attn.in_proj_a._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="Constant_343120" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="145653" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="Reshape_343121" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="__module.model.model.language_model.layers.2.linear_attn.in_proj_a/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="__module.model.model.language_model.layers.2.linear_attn.in_proj_a/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="751,798,a,a.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="Constant_46266" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 4" offset="2453375" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="__module.model.model.language_model.layers.2.linear_attn/aten::add/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="799">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="__module.model.model.language_model.layers.2.linear_attn/aten::softplus/SoftPlus" type="SoftPlus" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="800">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="__module.model.model.language_model.layers.2.linear_attn/aten::mul/Multiply_6" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="801,g.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="__module.model.model.language_model.layers.2.linear_attn/aten::transpose/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="137808" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="__module.model.model.language_model.layers.2.linear_attn/aten::to/Convert_7" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="830,g">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="self.model.model.language_model.layers.2.linear_attn.in_proj_b._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="4, 2, 128" offset="2453391" size="512" />
			<output>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="Convert_337848" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="self.model.model.language_model.layers.2.linear_attn.in_proj_b._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="4, 2, 1" offset="2453903" size="4" />
			<output>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="Convert_337850" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="self.model.model.language_model.layers.2.linear_attn.in_proj_b._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="self.model.model.language_model.layers.2.linear_attn.in_proj_b._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="4, 2, 1" offset="2453907" size="16" />
			<output>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="self.model.model.language_model.layers.2.linear_attn.in_proj_b._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="Constant_337855" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="145653" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="Reshape_337856" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="__module.model.model.language_model.layers.2.linear_attn.in_proj_b/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="__module.model.model.language_model.layers.2.linear_attn.in_proj_b/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="749,b">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="__module.model.model.language_model.layers.2.linear_attn/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="794,beta.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="__module.model.model.language_model.layers.2.linear_attn/aten::transpose/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="137808" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="__module.model.model.language_model.layers.2.linear_attn/aten::to/Convert_8" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="827,beta">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="Constant_56462" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="911" name="Constant_56455" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="548" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="Constant_56457" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="146217" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="Constant_56459" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="146217" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="Concat_56460" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="Broadcast_56463" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="ReadValue_55311" type="ReadValue" version="opset6">
			<data variable_id="cache_params.past.ssm.2cache_params.present.ssm.2" variable_type="f32" variable_shape="?,4,128,128" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="cache_params.past.ssm.2">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="Constant_54230" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="918" name="Gather_54231" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="Constant_4309" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="920" name="ShapeOf_4307" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="Broadcast_4310" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="Loop_4362" type="Loop" version="opset5">
			<port_map>
				<input axis="2" external_port_id="2" internal_layer_id="1" start="0" end="-1" stride="1" part_size="1" />
				<input axis="2" external_port_id="3" internal_layer_id="2" start="0" end="-1" stride="1" part_size="1" />
				<input axis="2" external_port_id="4" internal_layer_id="3" start="0" end="-1" stride="1" part_size="1" />
				<input axis="2" external_port_id="5" internal_layer_id="4" start="0" end="-1" stride="1" part_size="1" />
				<input axis="2" external_port_id="6" internal_layer_id="5" start="0" end="-1" stride="1" part_size="1" />
				<input external_port_id="7" internal_layer_id="6" />
				<input external_port_id="8" internal_layer_id="7" />
				<output external_port_id="9" internal_layer_id="34" />
				<output external_port_id="10" internal_layer_id="33" />
				<input external_port_id="-1" internal_layer_id="0" purpose="current_iteration" />
				<output external_port_id="-1" internal_layer_id="32" purpose="execution_condition" />
			</port_map>
			<back_edges>
				<edge from-layer="33" to-layer="6" />
				<edge from-layer="34" to-layer="7" />
			</back_edges>
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="BOOL" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="6" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="7" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="8" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="9" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="10" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
			<body>
				<layers>
					<layer id="0" name="Parameter_4318" type="Parameter" version="opset1">
						<data shape="" element_type="i32" />
						<output>
							<port id="0" precision="I32" names="Parameter_4318" />
						</output>
					</layer>
					<layer id="1" name="Parameter_4319" type="Parameter" version="opset1">
						<data shape="?,4,1,128" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_4319">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="2" name="Parameter_4320" type="Parameter" version="opset1">
						<data shape="?,4,1,128" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_4320">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="3" name="Parameter_4321" type="Parameter" version="opset1">
						<data shape="?,4,1,128" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_4321">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="4" name="Parameter_4322" type="Parameter" version="opset1">
						<data shape="?,4,1" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_4322">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="5" name="Parameter_4323" type="Parameter" version="opset1">
						<data shape="?,4,1" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_4323">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="6" name="Parameter_4324" type="Parameter" version="opset1">
						<data shape="?,4,128,128" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_4324">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="7" name="Parameter_4325" type="Parameter" version="opset1">
						<data shape="?,4,?,128" element_type="f32" />
						<output>
							<port id="0" precision="FP32" names="Parameter_4325">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>-1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="8" name="Constant_4351" type="Const" version="opset1">
						<data element_type="i32" shape="" offset="0" size="4" />
						<output>
							<port id="0" precision="I32" />
						</output>
					</layer>
					<layer id="9" name="Unsqueeze_4352" type="Unsqueeze" version="opset1">
						<input>
							<port id="0" precision="I32" />
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="I32">
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="10" name="Exp_4333" type="Exp" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
						</input>
						<output>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="11" name="Constant_4332" type="Const" version="opset1">
						<data element_type="i32" shape="" offset="144996" size="4" />
						<output>
							<port id="0" precision="I32" />
						</output>
					</layer>
					<layer id="12" name="Unsqueeze_4334" type="Unsqueeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="13" name="Multiply_4335" type="Multiply" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>1</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="14" name="Constant_4327" type="Const" version="opset1">
						<data element_type="i32" shape="" offset="146225" size="4" />
						<output>
							<port id="0" precision="I32" />
						</output>
					</layer>
					<layer id="15" name="Squeeze_4329" type="Squeeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="16" name="Unsqueeze_4343" type="Unsqueeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="17" name="Squeeze_4330" type="Squeeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="18" name="Multiply_4339" type="Multiply" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>1</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="19" name="Constant_4337" type="Const" version="opset1">
						<data element_type="i32" shape="" offset="146229" size="4" />
						<output>
							<port id="0" precision="I32" />
						</output>
					</layer>
					<layer id="20" name="ReduceSum_4340" type="ReduceSum" version="opset1">
						<data keep_dims="false" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="21" name="Subtract_4341" type="Subtract" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="22" name="Multiply_4342" type="Multiply" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="23" name="Unsqueeze_4344" type="Unsqueeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="24" name="Multiply_4345" type="Multiply" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>1</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="25" name="Add_4346" type="Add" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32" names="Result_4357">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="26" name="Squeeze_4328" type="Squeeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="27" name="Unsqueeze_4347" type="Unsqueeze" version="opset1">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="28" name="Multiply_4348" type="Multiply" version="opset1">
						<data auto_broadcast="numpy" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>1</dim>
							</port>
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="29" name="ReduceSum_4349" type="ReduceSum" version="opset1">
						<data keep_dims="true" />
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32" />
						</input>
						<output>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="30" name="ScatterUpdate_4353" type="ScatterUpdate" version="opset3">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>-1</dim>
								<dim>128</dim>
							</port>
							<port id="1" precision="I32">
								<dim>1</dim>
							</port>
							<port id="2" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>1</dim>
								<dim>128</dim>
							</port>
							<port id="3" precision="I32" />
						</input>
						<output>
							<port id="4" precision="FP32" names="Result_4358">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>-1</dim>
								<dim>128</dim>
							</port>
						</output>
					</layer>
					<layer id="31" name="Constant_4355" type="Const" version="opset1">
						<data element_type="boolean" shape="1" offset="145064" size="1" />
						<output>
							<port id="0" precision="BOOL" names="Result_4356">
								<dim>1</dim>
							</port>
						</output>
					</layer>
					<layer id="32" name="Result_4356" type="Result" version="opset1" output_names="Result_4356">
						<input>
							<port id="0" precision="BOOL">
								<dim>1</dim>
							</port>
						</input>
					</layer>
					<layer id="33" name="Result_4357" type="Result" version="opset1" output_names="Result_4357">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>128</dim>
								<dim>128</dim>
							</port>
						</input>
					</layer>
					<layer id="34" name="Result_4358" type="Result" version="opset1" output_names="Result_4358">
						<input>
							<port id="0" precision="FP32">
								<dim>-1</dim>
								<dim>4</dim>
								<dim>-1</dim>
								<dim>128</dim>
							</port>
						</input>
					</layer>
				</layers>
				<edges>
					<edge from-layer="0" from-port="0" to-layer="9" to-port="0" />
					<edge from-layer="1" from-port="0" to-layer="26" to-port="0" />
					<edge from-layer="2" from-port="0" to-layer="15" to-port="0" />
					<edge from-layer="3" from-port="0" to-layer="17" to-port="0" />
					<edge from-layer="4" from-port="0" to-layer="10" to-port="0" />
					<edge from-layer="5" from-port="0" to-layer="22" to-port="1" />
					<edge from-layer="6" from-port="0" to-layer="13" to-port="0" />
					<edge from-layer="7" from-port="0" to-layer="30" to-port="0" />
					<edge from-layer="8" from-port="0" to-layer="9" to-port="1" />
					<edge from-layer="9" from-port="2" to-layer="30" to-port="1" />
					<edge from-layer="10" from-port="1" to-layer="12" to-port="0" />
					<edge from-layer="11" from-port="0" to-layer="16" to-port="1" />
					<edge from-layer="11" from-port="0" to-layer="27" to-port="1" />
					<edge from-layer="11" from-port="0" to-layer="12" to-port="1" />
					<edge from-layer="12" from-port="2" to-layer="13" to-port="1" />
					<edge from-layer="13" from-port="2" to-layer="18" to-port="0" />
					<edge from-layer="13" from-port="2" to-layer="25" to-port="0" />
					<edge from-layer="14" from-port="0" to-layer="17" to-port="1" />
					<edge from-layer="14" from-port="0" to-layer="30" to-port="3" />
					<edge from-layer="14" from-port="0" to-layer="15" to-port="1" />
					<edge from-layer="14" from-port="0" to-layer="26" to-port="1" />
					<edge from-layer="15" from-port="2" to-layer="16" to-port="0" />
					<edge from-layer="16" from-port="2" to-layer="24" to-port="0" />
					<edge from-layer="16" from-port="2" to-layer="18" to-port="1" />
					<edge from-layer="17" from-port="2" to-layer="21" to-port="0" />
					<edge from-layer="18" from-port="2" to-layer="20" to-port="0" />
					<edge from-layer="19" from-port="0" to-layer="29" to-port="1" />
					<edge from-layer="19" from-port="0" to-layer="23" to-port="1" />
					<edge from-layer="19" from-port="0" to-layer="20" to-port="1" />
					<edge from-layer="20" from-port="2" to-layer="21" to-port="1" />
					<edge from-layer="21" from-port="2" to-layer="22" to-port="0" />
					<edge from-layer="22" from-port="2" to-layer="23" to-port="0" />
					<edge from-layer="23" from-port="2" to-layer="24" to-port="1" />
					<edge from-layer="24" from-port="2" to-layer="25" to-port="1" />
					<edge from-layer="25" from-port="2" to-layer="28" to-port="0" />
					<edge from-layer="25" from-port="2" to-layer="33" to-port="0" />
					<edge from-layer="26" from-port="2" to-layer="27" to-port="0" />
					<edge from-layer="27" from-port="2" to-layer="28" to-port="1" />
					<edge from-layer="28" from-port="2" to-layer="29" to-port="0" />
					<edge from-layer="29" from-port="2" to-layer="30" to-port="2" />
					<edge from-layer="30" from-port="4" to-layer="34" to-port="0" />
					<edge from-layer="31" from-port="0" to-layer="32" to-port="0" />
				</edges>
				<rt_info />
			</body>
		</layer>
		<layer id="923" name="Constant_26303" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="Reshape_4369" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="Constant_26304" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="Reshape_4370" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="Concat_4371" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="838,output_cell">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="Constant_4379" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="__module.model.model.language_model.layers.2.linear_attn/aten::numel/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="__module.model.model.language_model.layers.2.linear_attn/aten::slice/Reshape_1" type="ReduceProd" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="839">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="Constant_4408" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="Constant_4377" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="__module.model.model.language_model.layers.2.linear_attn/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="840">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="__module.model.model.language_model.layers.2.linear_attn/aten::reshape/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="846,core_attn_out.19">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="__module.model.model.language_model.layers.2.linear_attn/aten::transpose/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="145077" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="__module.model.model.language_model.layers.2.linear_attn/aten::to/Convert_10" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="856,core_attn_out.21">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="Constant_4526" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="146233" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="__module.model.model.language_model.layers.2.linear_attn/aten::reshape/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="858,862,hidden_states.55,hidden_states.57">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="Constant_46269" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="Constant_46267" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="__module.model.model.language_model.layers.2.linear_attn.norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="863">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="Constant_4562" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="__module.model.model.language_model.layers.2.linear_attn.norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="865,variance">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="Constant_46268" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="__module.model.model.language_model.layers.2.linear_attn.norm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="866">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="__module.model.model.language_model.layers.2.linear_attn.norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="__module.model.model.language_model.layers.2.linear_attn.norm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="867">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="__module.model.model.language_model.layers.2.linear_attn.norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="868,869,hidden_states.59,hidden_states.61">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="__module.model.model.language_model.layers.2.linear_attn.norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="870,hidden_states.63">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="self.model.model.language_model.layers.2.linear_attn.in_proj_z._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="512, 2, 128" offset="2453923" size="65536" />
			<output>
				<port id="0" precision="U4">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="Convert_229590" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="self.model.model.language_model.layers.2.linear_attn.in_proj_z._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="512, 2, 1" offset="2519459" size="512" />
			<output>
				<port id="0" precision="U4">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="Convert_229593" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="self.model.model.language_model.layers.2.linear_attn.in_proj_z._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="self.model.model.language_model.layers.2.linear_attn.in_proj_z._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="512, 2, 1" offset="2519971" size="2048" />
			<output>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="self.model.model.language_model.layers.2.linear_attn.in_proj_z._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="Constant_229598" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="214345" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="Reshape_229599" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>512</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="__module.model.model.language_model.layers.2.linear_attn.in_proj_z/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="__module.model.model.language_model.layers.2.linear_attn.in_proj_z/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="745,z.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="Constant_48483" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="214361" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="__module.model.model.language_model.layers.2.linear_attn/aten::reshape/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="747,z">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="Constant_4535" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="146233" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="__module.model.model.language_model.layers.2.linear_attn/aten::reshape/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="860,871,gate.5,input.23">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="__module.model.model.language_model.layers.2.linear_attn.norm/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="872">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="__module.model.model.language_model.layers.2.linear_attn.norm/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="873,874,core_attn_out,hidden_states.65">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="__module.model.model.language_model.layers.2.linear_attn/aten::reshape/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="876">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="self.model.model.language_model.layers.2.linear_attn.out_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="256, 4, 128" offset="2522019" size="65536" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="Convert_235047" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="self.model.model.language_model.layers.2.linear_attn.out_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="256, 4, 1" offset="2587555" size="512" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="Convert_235050" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="self.model.model.language_model.layers.2.linear_attn.out_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="self.model.model.language_model.layers.2.linear_attn.out_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 4, 1" offset="2588067" size="2048" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="self.model.model.language_model.layers.2.linear_attn.out_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="Constant_235055" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="282505" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="Reshape_235056" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="__module.model.model.language_model.layers.2.linear_attn.out_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="__module.model.model.language_model.layers.2.linear_attn.out_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="878,hidden_states.67">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="__module.model.model.language_model.layers.2/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="883,885,x.31,x.33">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="Constant_46273" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="Constant_46271" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="__module.model.model.language_model.layers.2.post_attention_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="886">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="Constant_4640" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="__module.model.model.language_model.layers.2.post_attention_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="888">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="Constant_46272" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="__module.model.model.language_model.layers.2.post_attention_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="889">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="__module.model.model.language_model.layers.2.post_attention_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="__module.model.model.language_model.layers.2.post_attention_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="890">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="__module.model.model.language_model.layers.2.post_attention_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="891,output.25">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="Constant_46274" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 256" offset="2590115" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="__module.model.model.language_model.layers.2.post_attention_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="894,895,hidden_states.69,output.27">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="Constant_4700" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="283545" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="__module.model.model.language_model.layers.2.mlp/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="912,915,hidden_states.71,hidden_states.73">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="self.model.model.language_model.layers.2.mlp.shared_expert_gate._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="1, 2, 128" offset="2591139" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="Convert_358908" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="self.model.model.language_model.layers.2.mlp.shared_expert_gate._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="1, 2, 1" offset="1437574" size="1" />
			<output>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="Convert_358910" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="self.model.model.language_model.layers.2.mlp.shared_expert_gate._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="self.model.model.language_model.layers.2.mlp.shared_expert_gate._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 2, 1" offset="2591267" size="4" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="self.model.model.language_model.layers.2.mlp.shared_expert_gate._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="Constant_358915" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="283694" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="Reshape_358916" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="__module.model.model.language_model.layers.2.mlp.shared_expert_gate/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="__module.model.model.language_model.layers.2.mlp.shared_expert_gate/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="944">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="__module.model.model.language_model.layers.2.mlp/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="945">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="self.model.model.language_model.layers.2.mlp.shared_expert.gate_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 128" offset="2591271" size="16384" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="Convert_289617" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="self.model.model.language_model.layers.2.mlp.shared_expert.gate_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 1" offset="2607655" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="Convert_289620" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="self.model.model.language_model.layers.2.mlp.shared_expert.gate_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="self.model.model.language_model.layers.2.mlp.shared_expert.gate_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="128, 2, 1" offset="2607783" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="self.model.model.language_model.layers.2.mlp.shared_expert.gate_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="Constant_289625" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="300734" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="Reshape_289626" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="__module.model.model.language_model.layers.2.mlp.shared_expert.gate_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="__module.model.model.language_model.layers.2.mlp.shared_expert.gate_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="936,input.27">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="__module.model.model.language_model.layers.2.mlp.shared_expert.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="937">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="self.model.model.language_model.layers.2.mlp.shared_expert.up_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 128" offset="2608295" size="16384" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="Convert_284160" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="self.model.model.language_model.layers.2.mlp.shared_expert.up_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 1" offset="2624679" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="Convert_284163" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="self.model.model.language_model.layers.2.mlp.shared_expert.up_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="self.model.model.language_model.layers.2.mlp.shared_expert.up_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="128, 2, 1" offset="2624807" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="self.model.model.language_model.layers.2.mlp.shared_expert.up_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="Constant_284168" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="300734" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="Reshape_284169" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="__module.model.model.language_model.layers.2.mlp.shared_expert.up_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="__module.model.model.language_model.layers.2.mlp.shared_expert.up_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="939">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="__module.model.model.language_model.layers.2.mlp.shared_expert/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="940">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="self.model.model.language_model.layers.2.mlp.shared_expert.down_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="256, 1, 128" offset="2625319" size="16384" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="Convert_295074" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="self.model.model.language_model.layers.2.mlp.shared_expert.down_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="256, 1, 1" offset="2641703" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="Convert_295077" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="self.model.model.language_model.layers.2.mlp.shared_expert.down_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="self.model.model.language_model.layers.2.mlp.shared_expert.down_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 1, 1" offset="2641831" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="self.model.model.language_model.layers.2.mlp.shared_expert.down_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="Constant_295082" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="334798" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="Reshape_295083" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="__module.model.model.language_model.layers.2.mlp.shared_expert.down_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="__module.model.model.language_model.layers.2.mlp.shared_expert.down_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="942,shared_expert_output.13">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="__module.model.model.language_model.layers.2.mlp/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="946,shared_expert_output.15">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="__module.model.model.language_model.layers.2.mlp/aten::view/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="972,shared_expert_output.17">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="__module.model.model.language_model.layers.2.mlp/prim::ListConstruct/SequenceMark/Concat" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="334814" size="16" />
			<output>
				<port id="0" precision="I64" names="947">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="__module.model.model.language_model.layers.2.mlp/aten::repeat/Tile" type="Tile" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="948,hidden_states.75">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="Constant_4953" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="334830" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="__module.model.model.language_model.layers.2.mlp/aten::view/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="950">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="__module.model.model.language_model.layers.2.mlp/prim::ListUnpack/VariadicSplit.0" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 128" offset="2642343" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="Convert_153227" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="__module.model.model.language_model.layers.2.mlp/prim::ListUnpack/VariadicSplit.0/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 1" offset="2904487" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="Convert_153230" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="__module.model.model.language_model.layers.2.mlp/prim::ListUnpack/VariadicSplit.0/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="__module.model.model.language_model.layers.2.mlp/prim::ListUnpack/VariadicSplit.0/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 128, 2, 1" offset="2906535" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="__module.model.model.language_model.layers.2.mlp/prim::ListUnpack/VariadicSplit.0/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="Constant_153235" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="607238" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="Reshape_153236" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="__module.model.model.language_model.layers.2.mlp/prim::ListUnpack/VariadicSplit.0/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="__module.model.model.language_model.layers.2.mlp/ov_ext::bmm/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="955,input.29">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="__module.model.model.language_model.layers.2.mlp.experts.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="958">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="__module.model.model.language_model.layers.2.mlp/prim::ListUnpack/VariadicSplit.1" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 128" offset="2914727" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="Convert_147777" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="__module.model.model.language_model.layers.2.mlp/prim::ListUnpack/VariadicSplit.1/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 1" offset="3176871" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="Convert_147780" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="__module.model.model.language_model.layers.2.mlp/prim::ListUnpack/VariadicSplit.1/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="__module.model.model.language_model.layers.2.mlp/prim::ListUnpack/VariadicSplit.1/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 128, 2, 1" offset="3178919" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="__module.model.model.language_model.layers.2.mlp/prim::ListUnpack/VariadicSplit.1/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="Constant_147785" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="607238" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="Reshape_147786" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="__module.model.model.language_model.layers.2.mlp/prim::ListUnpack/VariadicSplit.1/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="__module.model.model.language_model.layers.2.mlp/ov_ext::bmm/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="957,up.5">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="__module.model.model.language_model.layers.2.mlp/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="959">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="self.model.model.language_model.layers.2.mlp.experts.down_proj" type="Const" version="opset1">
			<data element_type="u4" shape="16, 256, 1, 128" offset="3187111" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="Convert_158677" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="self.model.model.language_model.layers.2.mlp.experts.down_proj/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 256, 1, 1" offset="3449255" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="Convert_158680" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="self.model.model.language_model.layers.2.mlp.experts.down_proj/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="self.model.model.language_model.layers.2.mlp.experts.down_proj/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 256, 1, 1" offset="3451303" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="self.model.model.language_model.layers.2.mlp.experts.down_proj/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="Constant_158685" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1152030" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="Reshape_158686" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="self.model.model.language_model.layers.2.mlp.experts.down_proj/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="__module.model.model.language_model.layers.2.mlp/ov_ext::bmm/MatMul_2" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="961,next_states.17">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="__module.model.model.language_model.layers.2.mlp/aten::view/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="963,next_states.19">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="self.model.model.language_model.layers.2.mlp.gate.weight" type="Const" version="opset1">
			<data element_type="u4" shape="16, 2, 128" offset="3459495" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="Convert_311511" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1085" name="self.model.model.language_model.layers.2.mlp.gate.weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 2, 1" offset="3461543" size="16" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1086" name="Convert_311513" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="self.model.model.language_model.layers.2.mlp.gate.weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="self.model.model.language_model.layers.2.mlp.gate.weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 2, 1" offset="3461559" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="self.model.model.language_model.layers.2.mlp.gate.weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="Constant_311518" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1154190" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="Reshape_311519" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="self.model.model.language_model.layers.2.mlp.gate.weight/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="__module.model.model.language_model.layers.2.mlp.gate/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="916,input.25">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="__module.model.model.language_model.layers.2.mlp.gate/aten::softmax/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="917,router_logits.5">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="__module.model.model.language_model.layers.2.mlp.gate/aten::topk/TopK" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="918_1">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="3" precision="I64" names="919,selected_experts.5">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="__module.model.model.language_model.layers.2.mlp/aten::scatter_/Convert" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="Constant_4722" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="__module.model.model.language_model.layers.2.mlp.gate/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="921">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="__module.model.model.language_model.layers.2.mlp.gate/aten::div_/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="918,923,router_top_value.9,routing_weights.5">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="__module.model.model.language_model.layers.2.mlp/aten::scatter_/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="4" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="__module.model.model.language_model.layers.2.mlp/aten::scatter_/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="__module.model.model.language_model.layers.2.mlp/aten::scatter_/Broadcast_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1154206" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="Constant_4897" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="214393" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="__module.model.model.language_model.layers.2.mlp/aten::scatter_/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="__module.model.model.language_model.layers.2.mlp/aten::scatter_/ScatterElementsUpdate" type="ScatterElementsUpdate" version="opset12">
			<data reduction="none" use_init_val="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="FP32" names="930,new_routing_weights.9">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="__module.model.model.language_model.layers.2.mlp/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="12" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="__module.model.model.language_model.layers.2.mlp/aten::transpose/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="964">
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="__module.model.model.language_model.layers.2.mlp/aten::view/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="966">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="__module.model.model.language_model.layers.2.mlp/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="967">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="__module.model.model.language_model.layers.2.mlp/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="968,next_states.21">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="Constant_5123" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="__module.model.model.language_model.layers.2.mlp/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="970,next_states.23">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="__module.model.model.language_model.layers.2.mlp/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="973,output.29">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="Constant_48484" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1154214" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="__module.model.model.language_model.layers.2.mlp/aten::view/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="975,hidden_states.77">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="__module.model.model.language_model.layers.2/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="976,986,x.35,x.37">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="Constant_46277" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="Constant_46275" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="__module.model.model.language_model.layers.3.input_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="987">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="Constant_5184" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="__module.model.model.language_model.layers.3.input_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="989">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="Constant_46276" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="__module.model.model.language_model.layers.3.input_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="990">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1124" name="__module.model.model.language_model.layers.3.input_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="__module.model.model.language_model.layers.3.input_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="991">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="__module.model.model.language_model.layers.3.input_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="992,output.31">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="Constant_46278" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 256" offset="3461623" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="__module.model.model.language_model.layers.3.input_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="995,996,hidden_states.79,output.33">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="self.model.model.language_model.layers.3.self_attn.v_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="256, 2, 128" offset="3462647" size="32768" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="Convert_240504" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="self.model.model.language_model.layers.3.self_attn.v_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="256, 2, 1" offset="3495415" size="256" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="Convert_240507" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="self.model.model.language_model.layers.3.self_attn.v_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="self.model.model.language_model.layers.3.self_attn.v_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 2, 1" offset="3495671" size="1024" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="self.model.model.language_model.layers.3.self_attn.v_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="Constant_240512" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="3496695" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="Reshape_240513" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="__module.model.model.language_model.layers.3.self_attn.v_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="__module.model.model.language_model.layers.3.self_attn.v_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1050">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="Constant_48485" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3496711" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="__module.model.model.language_model.layers.3.self_attn/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1052">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="Constant_42027" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3496743" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1143" name="__module.model.model.language_model.layers.3.self_attn/aten::transpose/Transpose" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1053,value_states">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="__module.model.model.language_model.layers.3.self_attn/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1122,1123,cache_params.present.value.0,hidden_states.85">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="Constant_4462" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145000" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="Constant_4464" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="Constant_4433" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="__module.model.model.language_model.layers.2.linear_attn/aten::slice/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="847">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="__module.model.model.language_model.layers.2.linear_attn/aten::size/ShapeOf_13" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1150" name="__module.model.model.language_model.layers.2.linear_attn/aten::reshape/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="Constant_2893" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145000" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1152" name="Constant_2895" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="Constant_2864" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1154" name="__module.model.model.language_model.layers.1.linear_attn/aten::slice/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="576">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1155" name="__module.model.model.language_model.layers.1.linear_attn/aten::size/ShapeOf_13" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1156" name="__module.model.model.language_model.layers.1.linear_attn/aten::reshape/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1157" name="Constant_1324" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145000" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="Constant_1326" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="Constant_1295" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="__module.model.model.language_model.layers.0.linear_attn/aten::slice/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="305">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="__module.model.model.language_model.layers.0.linear_attn/aten::size/ShapeOf_13" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1162" name="__module.model.model.language_model.layers.0.linear_attn/aten::reshape/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1163" name="Constant_56474" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1164" name="Constant_56467" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1165" name="Constant_56469" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="Constant_56471" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="20" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1167" name="Concat_56472" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1168" name="Broadcast_56475" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>0</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="ReadValue_55305" type="ReadValue" version="opset6">
			<data variable_id="cache_params.past.key.0cache_params.present.key.0" variable_type="f32" variable_shape="?,1,?,256" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>0</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="cache_params.past.key.0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1170" name="Constant_54209" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1171" name="Gather_54210" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1172" name="self.model.model.language_model.layers.3.self_attn.k_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="256, 2, 128" offset="3496775" size="32768" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="Convert_245961" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="self.model.model.language_model.layers.3.self_attn.k_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="256, 2, 1" offset="3529543" size="256" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="Convert_245964" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="self.model.model.language_model.layers.3.self_attn.k_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1177" name="self.model.model.language_model.layers.3.self_attn.k_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 2, 1" offset="3529799" size="1024" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1178" name="self.model.model.language_model.layers.3.self_attn.k_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1179" name="Constant_245969" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="3496695" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1180" name="Reshape_245970" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="__module.model.model.language_model.layers.3.self_attn.k_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="__module.model.model.language_model.layers.3.self_attn.k_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1033">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1183" name="Constant_48486" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3496711" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1184" name="__module.model.model.language_model.layers.3.self_attn/aten::view/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1035,1037,x.43,x.45">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1185" name="Constant_46281" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1186" name="Constant_46279" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="__module.model.model.language_model.layers.3.self_attn.k_norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1038">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1188" name="Constant_5395" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1189" name="__module.model.model.language_model.layers.3.self_attn.k_norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1040">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1190" name="Constant_46280" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1191" name="__module.model.model.language_model.layers.3.self_attn.k_norm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1041">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1192" name="__module.model.model.language_model.layers.3.self_attn.k_norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1193" name="__module.model.model.language_model.layers.3.self_attn.k_norm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1042">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="__module.model.model.language_model.layers.3.self_attn.k_norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1043,output.39">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1195" name="Constant_46282" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 256" offset="3530823" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1196" name="__module.model.model.language_model.layers.3.self_attn.k_norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1046,1047,output.41">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1197" name="Constant_42035" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3496743" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1198" name="__module.model.model.language_model.layers.3.self_attn/aten::transpose/Transpose_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1048,k">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1199" name="Constant_5536" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="Constant_5538" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3531847" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1201" name="Constant_5540" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1202" name="Constant_5534" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145093" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="__module.model.model.language_model.layers.3.self_attn/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="1059,k_rot">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="__module.model.model.language_model.rotary_emb/aten::to/Convert" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 32, 1" offset="3531855" size="128" />
			<output>
				<port id="0" precision="FP32" names="135">
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1205" name="Constant_37955" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145093" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="Constant_37958" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1207" name="Constant_37960" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="__module.model.model.language_model.rotary_emb/prim::ListConstruct/SequenceMark" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1209" name="__module.model.model.language_model.rotary_emb/aten::expand/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="138,144,inv_freq_expanded,inv_freq_expanded.1">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>32</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1210" name="Constant_77" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1211" name="Constant_79" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145000" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="Constant_81" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1213" name="Constant_75" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="__module.model.model.language_model/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="139,140,81,position_ids_1">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1215" name="__module.model.model.language_model.rotary_emb/aten::unsqueeze/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="141,142">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1216" name="__module.model.model.language_model.rotary_emb/aten::to/Convert_2" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="143,145,position_ids_expanded,position_ids_expanded.1">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1217" name="__module.model.model.language_model.rotary_emb/aten::matmul/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>32</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="146_1">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1218" name="__module.model.model.language_model.rotary_emb/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="3531983" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1219" name="__module.model.model.language_model.rotary_emb/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="147_1">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1220" name="31" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" names="31" />
			</output>
		</layer>
		<layer id="1221" name="__module.model.model.language_model.rotary_emb/aten::select/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="148_1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1222" name="Constant_26306" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1223" name="SliceAssign_388/Reshape_0" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1224" name="Constant_7170" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1225" name="ShapeOf_39819" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1226" name="Constant_39820" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="3531999" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1227" name="Constant_39818" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1228" name="SliceAssign_388/ShapeOf" type="Gather" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1229" name="SliceAssign_388/ReduceProd" type="ReduceProd" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" />
			</output>
		</layer>
		<layer id="1230" name="Constant_7171" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1231" name="SliceAssign_388/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1232" name="SliceAssign_388/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1233" name="Constant_377" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1234" name="Constant_379" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3532023" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1235" name="Constant_381" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145093" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1236" name="Constant_375" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1237" name="SliceAssign_388/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="1238" name="Constant_7173" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="3532031" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1239" name="SliceAssign_388/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1240" name="__module.model.model.language_model.rotary_emb/aten::select/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="149">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="Constant_367" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1242" name="Constant_369" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3532023" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1243" name="Constant_371" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145093" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1244" name="Constant_365" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1245" name="__module.model.model.language_model.rotary_emb/aten::slice/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="150">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="1246" name="__module.model.model.language_model.rotary_emb/aten::slice/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="151_1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="1247" name="__module.model.model.language_model.rotary_emb/aten::copy_/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1248" name="__module.model.model.language_model.rotary_emb/aten::copy_/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="151">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="1249" name="Constant_26307" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1250" name="SliceAssign_388/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1251" name="SliceAssign_388/ScatterNDUpdate" type="ScatterNDUpdate" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1252" name="SliceAssign_388/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="148_2">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1253" name="Constant_26308" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1254" name="SliceAssign_417/Reshape_0" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1255" name="Constant_406" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1256" name="Constant_408" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3532047" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1257" name="Constant_410" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145093" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1258" name="Constant_404" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1259" name="SliceAssign_417/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="1260" name="Constant_7253" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="3532031" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1261" name="SliceAssign_417/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1262" name="Constant_26309" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1263" name="GatherAssign_389/Reshape_0" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1264" name="Constant_7210" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1265" name="GatherAssign_389/ReduceProd" type="ReduceProd" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" />
			</output>
		</layer>
		<layer id="1266" name="Constant_7211" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1267" name="GatherAssign_389/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1268" name="GatherAssign_389/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1269" name="GatherAssign_389/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1270" name="Constant_7213" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="3532031" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1271" name="GatherAssign_389/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1272" name="GatherAssign_389/ScatterNDUpdate" type="ScatterNDUpdate" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1273" name="GatherAssign_389/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="147_2">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1274" name="__module.model.model.language_model.rotary_emb/aten::select/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="153">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1275" name="Constant_396" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1276" name="Constant_398" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3532047" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="Constant_400" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145093" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1278" name="Constant_394" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1279" name="__module.model.model.language_model.rotary_emb/aten::slice/Slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="154">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="1280" name="__module.model.model.language_model.rotary_emb/aten::slice/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="155_1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="1281" name="__module.model.model.language_model.rotary_emb/aten::copy_/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1282" name="__module.model.model.language_model.rotary_emb/aten::copy_/Broadcast_1" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="155">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="1283" name="Constant_26310" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1284" name="SliceAssign_417/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1285" name="SliceAssign_417/ScatterNDUpdate" type="ScatterNDUpdate" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1286" name="SliceAssign_417/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="148">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1287" name="__module.model.model.language_model.rotary_emb/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="158,emb">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1288" name="__module.model.model.language_model.rotary_emb/aten::cos/Cos" type="Cos" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="159,160,163,cos.1,cos.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1289" name="__module.model.model.language_model.layers.3.self_attn/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="1054,cos">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1290" name="__module.model.model.language_model.layers.3.self_attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1077">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1291" name="Constant_5814" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3532055" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1292" name="Constant_5816" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145000" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="Constant_5818" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1294" name="Constant_5770" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145093" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1295" name="__module.model.model.language_model.layers.3.self_attn/aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="1087,x2">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1296" name="__module.model.model.language_model.layers.3.self_attn/aten::neg/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="144996" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1297" name="__module.model.model.language_model.layers.3.self_attn/aten::neg/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1298" name="__module.model.model.language_model.layers.3.self_attn/aten::neg/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="1088">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1299" name="Constant_5711" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1300" name="Constant_5755" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3532055" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1301" name="Constant_5757" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1302" name="Constant_5709" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145093" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1303" name="__module.model.model.language_model.layers.3.self_attn/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="1082,x1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1304" name="__module.model.model.language_model.layers.3.self_attn/aten::cat/Concat_1" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1090">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1305" name="__module.model.model.language_model.rotary_emb/aten::sin/Sin" type="Sin" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="161,162,164,sin.1,sin.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1306" name="__module.model.model.language_model.layers.3.self_attn/aten::unsqueeze/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="1055,sin">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1307" name="__module.model.model.language_model.layers.3.self_attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1091">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1308" name="__module.model.model.language_model.layers.3.self_attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1092,k_embed">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1309" name="Constant_5546" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3531847" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1310" name="Constant_5548" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145000" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1311" name="Constant_5550" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1312" name="Constant_5544" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145093" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1313" name="__module.model.model.language_model.layers.3.self_attn/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="1060,k_pass">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1314" name="__module.model.model.language_model.layers.3.self_attn/aten::cat/Concat_2" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1096,key_states">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1315" name="__module.model.model.language_model.layers.3.self_attn/aten::cat/Concat_3" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1106,1107,hidden_states.81">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1316" name="ShapeOf_48447" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1317" name="Constant_48448" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1318" name="Constant_48449" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1319" name="Gather_48450" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="754">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1320" name="__module.model.model.language_model.layers.2.linear_attn/aten::neg/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="144996" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1321" name="__module.model.model.language_model.layers.2.linear_attn/aten::neg/ConvertLike_2" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="I64" />
			</output>
		</layer>
		<layer id="1322" name="Constant_26311" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1323" name="Reshape_37941" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1324" name="__module.model.model.language_model.layers.2.linear_attn/aten::neg/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="770,771">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1325" name="Constant_3876" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145000" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1326" name="Constant_3878" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1327" name="Constant_3873" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1328" name="__module.model.model.language_model.layers.2.linear_attn/aten::slice/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1329" name="ShapeOf_48455" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1330" name="Constant_48456" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1331" name="Constant_48457" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1332" name="Gather_48458" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="483">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1333" name="__module.model.model.language_model.layers.1.linear_attn/aten::neg/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="144996" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1334" name="__module.model.model.language_model.layers.1.linear_attn/aten::neg/ConvertLike_2" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="I64" />
			</output>
		</layer>
		<layer id="1335" name="Constant_26312" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1336" name="Reshape_37943" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1337" name="__module.model.model.language_model.layers.1.linear_attn/aten::neg/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="499,500">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1338" name="Constant_2307" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145000" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1339" name="Constant_2309" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1340" name="Constant_2304" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1341" name="__module.model.model.language_model.layers.1.linear_attn/aten::slice/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1342" name="ShapeOf_48463" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1343" name="Constant_48464" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1344" name="Constant_48465" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1345" name="Gather_48466" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="212">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1346" name="__module.model.model.language_model.layers.0.linear_attn/aten::neg/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="144996" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1347" name="__module.model.model.language_model.layers.0.linear_attn/aten::neg/ConvertLike_2" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="I64" />
			</output>
		</layer>
		<layer id="1348" name="Constant_26313" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1349" name="Reshape_37945" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1350" name="__module.model.model.language_model.layers.0.linear_attn/aten::neg/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="228,229">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1351" name="Constant_738" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145000" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1352" name="Constant_740" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1353" name="Constant_735" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1354" name="__module.model.model.language_model.layers.0.linear_attn/aten::slice/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1355" name="self.model.model.language_model.layers.3.self_attn.q_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="4096, 2, 128" offset="3532063" size="524288" />
			<output>
				<port id="0" precision="U4">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1356" name="Convert_109628" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1357" name="self.model.model.language_model.layers.3.self_attn.q_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="4096, 2, 1" offset="4056351" size="4096" />
			<output>
				<port id="0" precision="U4">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1358" name="Convert_109631" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1359" name="self.model.model.language_model.layers.3.self_attn.q_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1360" name="self.model.model.language_model.layers.3.self_attn.q_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="4096, 2, 1" offset="4060447" size="16384" />
			<output>
				<port id="0" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1361" name="self.model.model.language_model.layers.3.self_attn.q_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1362" name="Constant_109636" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="4076831" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1363" name="Reshape_109637" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4096</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1364" name="__module.model.model.language_model.layers.3.self_attn.q_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>4096</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4096</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1365" name="__module.model.model.language_model.layers.3.self_attn.q_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4096</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1009">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4096</dim>
				</port>
			</output>
		</layer>
		<layer id="1366" name="Constant_48487" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4076847" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1367" name="__module.model.model.language_model.layers.3.self_attn/aten::view/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4096</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1011">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1368" name="__module.model.model.language_model.layers.3.self_attn/prim::ListUnpack/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1369" name="Constant_7507" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1370" name="__module.model.model.language_model.layers.3.self_attn/prim::ListUnpack/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="1371" name="__module.model.model.language_model.layers.0.linear_attn/aten::repeat_interleave/Convert" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="146225" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1372" name="__module.model.model.language_model.layers.3.self_attn/prim::ListUnpack/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="1373" name="__module.model.model.language_model.layers.3.self_attn/prim::ListUnpack/Mod" type="Mod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="1374" name="__module.model.model.language_model.layers.3.self_attn/prim::ListUnpack/Greater" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1375" name="__module.model.model.language_model.layers.3.self_attn/prim::ListUnpack/Convert_0" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1376" name="__module.model.model.language_model.layers.3.self_attn/prim::ListUnpack/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1377" name="Constant_7508" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="144996" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1378" name="__module.model.model.language_model.layers.3.self_attn/prim::ListUnpack/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1379" name="__module.model.model.language_model.layers.3.self_attn/prim::ListUnpack/VariadicSplit" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>512</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="1013,query_states">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="4" precision="FP32" names="1014,gate.7">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1380" name="Constant_48488" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4076879" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1381" name="__module.model.model.language_model.layers.3.self_attn/aten::view/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1018,1020,x.39,x.41">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1382" name="Constant_46285" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1383" name="Constant_46283" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1384" name="__module.model.model.language_model.layers.3.self_attn.q_norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1021">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1385" name="Constant_5290" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1386" name="__module.model.model.language_model.layers.3.self_attn.q_norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1023">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1387" name="Constant_46284" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1388" name="__module.model.model.language_model.layers.3.self_attn.q_norm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1024">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1389" name="__module.model.model.language_model.layers.3.self_attn.q_norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1390" name="__module.model.model.language_model.layers.3.self_attn.q_norm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1025">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1391" name="__module.model.model.language_model.layers.3.self_attn.q_norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1026,output.35">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1392" name="Constant_46286" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 256" offset="4076911" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1393" name="__module.model.model.language_model.layers.3.self_attn.q_norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1029,1030,output.37">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1394" name="__module.model.model.language_model.layers.3.self_attn/aten::transpose/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="145077" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1395" name="__module.model.model.language_model.layers.3.self_attn/aten::transpose/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1031,q">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1396" name="Constant_5516" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1397" name="Constant_5518" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3531847" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1398" name="Constant_5520" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1399" name="Constant_5514" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145093" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1400" name="__module.model.model.language_model.layers.3.self_attn/aten::slice/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="1057,q_rot">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1401" name="__module.model.model.language_model.layers.3.self_attn/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1061">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1402" name="Constant_5672" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3532055" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1403" name="Constant_5674" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145000" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1404" name="Constant_5676" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1405" name="Constant_5628" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145093" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1406" name="__module.model.model.language_model.layers.3.self_attn/aten::slice/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="1071,x2.1">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1407" name="__module.model.model.language_model.layers.3.self_attn/aten::neg/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="144996" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1408" name="__module.model.model.language_model.layers.3.self_attn/aten::neg/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1409" name="__module.model.model.language_model.layers.3.self_attn/aten::neg/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="1072">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1410" name="Constant_5569" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1411" name="Constant_5613" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3532055" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1412" name="Constant_5615" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1413" name="Constant_5567" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145093" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1414" name="__module.model.model.language_model.layers.3.self_attn/aten::slice/Slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="1066,x1.1">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1415" name="__module.model.model.language_model.layers.3.self_attn/aten::cat/Concat_4" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1074">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1416" name="__module.model.model.language_model.layers.3.self_attn/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1075">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1417" name="__module.model.model.language_model.layers.3.self_attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1076,q_embed">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1418" name="Constant_5526" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3531847" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1419" name="Constant_5528" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145000" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1420" name="Constant_5530" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1421" name="Constant_5524" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="145093" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1422" name="__module.model.model.language_model.layers.3.self_attn/aten::slice/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="1058,q_pass">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1423" name="__module.model.model.language_model.layers.3.self_attn/aten::cat/Concat_5" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1094,query">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1424" name="__module.model.model.language_model.layers.3.self_attn/aten::unsqueeze/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="1108,1109,1110">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1425" name="__module.model.model.language_model.layers.3.self_attn/aten::size/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1426" name="Constant_38379" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="214393" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1427" name="Constant_38380" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1428" name="Gather_38381" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1429" name="Constant_37967" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4077935" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1430" name="ShapeOf_48256" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1431" name="Constant_48257" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="144988" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1432" name="Constant_48258" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1433" name="Gather_48259" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="74,85" />
			</output>
		</layer>
		<layer id="1434" name="Constant_48275" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1435" name="Reshape_48276" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1436" name="Add_48277" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="1104">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1437" name="Constant_37970" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="20" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1438" name="__module.model.model.language_model.layers.3.self_attn/prim::ListConstruct/SequenceMark_4" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1439" name="__module.model.model.language_model.layers.3.self_attn/aten::expand/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1112,hidden_states.83">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1440" name="Constant_48489" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4077943" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1441" name="__module.model.model.language_model.layers.3.self_attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1116,key">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1442" name="__module.model.model.language_model.layers.3.self_attn/aten::unsqueeze/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="1124,1125,1126">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1443" name="__module.model.model.language_model.layers.3.self_attn/aten::expand/Broadcast_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1128,hidden_states.87">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1444" name="Constant_48490" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4077943" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1445" name="__module.model.model.language_model.layers.3.self_attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1132,value">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1446" name="__module.model.model.language_model/aten::new_ones/Broadcast" type="Const" version="opset1">
			<data element_type="boolean" shape="" offset="145064" size="1" />
			<output>
				<port id="0" precision="BOOL" names="115,result.1" />
			</output>
		</layer>
		<layer id="1447" name="__module.model.model.language_model/aten::arange/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1448" name="__module.model.model.language_model/aten::size/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1449" name="__module.model.model.language_model/aten::size/Gather_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64" names="83,91" />
			</output>
		</layer>
		<layer id="1450" name="__module.model.model.language_model/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="87,88,92,kv_length" />
			</output>
		</layer>
		<layer id="1451" name="__module.model.model.language_model/aten::arange/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="145065" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1452" name="__module.model.model.language_model/aten::arange/Range_1" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="100,101,kv_indices">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1453" name="__module.model.model.language_model/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="110">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1454" name="__module.model.model.language_model/aten::unsqueeze/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="111">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1455" name="__module.model.model.language_model/aten::unsqueeze/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="112,113,kv_idx">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1456" name="Squeeze_48262" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="76,93" />
			</output>
		</layer>
		<layer id="1457" name="__module.model.model.language_model/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="78" />
			</output>
		</layer>
		<layer id="1458" name="__module.model.model.language_model/aten::arange/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="145065" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1459" name="__module.model.model.language_model/aten::arange/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="80,cache_position">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1460" name="__module.model.model.language_model/aten::unsqueeze/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="106">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1461" name="__module.model.model.language_model/aten::unsqueeze/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="107,108">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1462" name="__module.model.model.language_model/aten::unsqueeze/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="109,q_idx">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1463" name="__module.model.model.language_model/aten::le/LessEqual" type="LessEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="116,117">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1464" name="__module.model.model.language_model/aten::__and__/BitwiseAnd" type="BitwiseAnd" version="opset13">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL" />
				<port id="1" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="118,result">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1465" name="__module.model.model.language_model/aten::to/Convert_1" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="82,attention_mask.3">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1466" name="__module.model.model.language_model/aten::pad/ConvertLike" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1467" name="Constant_123" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1468" name="__module.model.model.language_model/aten::sub/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="95,96,padding_length" />
			</output>
		</layer>
		<layer id="1469" name="Constant_120" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1470" name="Unsqueeze_122" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1471" name="__module.model.model.language_model/prim::ListConstruct/SequenceMark" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1472" name="__module.model.model.language_model/aten::pad/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="4077975" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1473" name="__module.model.model.language_model/aten::pad/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1474" name="__module.model.model.language_model/aten::pad/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="145065" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1475" name="__module.model.model.language_model/aten::pad/Split" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1476" name="__module.model.model.language_model/aten::pad/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1477" name="__module.model.model.language_model/aten::pad/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1478" name="__module.model.model.language_model/aten::pad/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1479" name="__module.model.model.language_model/aten::pad/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1480" name="__module.model.model.language_model/aten::pad/ConvertLike_1" type="Const" version="opset1">
			<data element_type="boolean" shape="" offset="4077983" size="1" />
			<output>
				<port id="0" precision="BOOL" />
			</output>
		</layer>
		<layer id="1481" name="__module.model.model.language_model/aten::pad/Pad" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
				<port id="3" precision="BOOL" />
			</input>
			<output>
				<port id="4" precision="BOOL" names="98,padding_mask">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1482" name="__module.model.model.language_model/aten::index/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1483" name="Constant_7103" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1484" name="__module.model.model.language_model/aten::index/ReduceProd" type="ReduceProd" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1485" name="Constant_7105" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="144996" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1486" name="__module.model.model.language_model/aten::index/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1487" name="__module.model.model.language_model/aten::index/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1488" name="__module.model.model.language_model/aten::index/Convert" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1489" name="__module.model.model.language_model/aten::arange/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1490" name="Squeeze_48268" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="90" />
			</output>
		</layer>
		<layer id="1491" name="__module.model.model.language_model/aten::arange/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="145065" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1492" name="__module.model.model.language_model/aten::arange/Range_2" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="102,99,batch_indices">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1493" name="__module.model.model.language_model/aten::unsqueeze/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="103">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1494" name="__module.model.model.language_model/aten::unsqueeze/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="104">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1495" name="__module.model.model.language_model/aten::unsqueeze/Unsqueeze_8" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="105,batch_idx">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1496" name="__module.model.model.language_model/aten::index/Convert_3" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1497" name="__module.model.model.language_model/aten::index/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1498" name="__module.model.model.language_model/aten::index/Split" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1499" name="__module.model.model.language_model/aten::index/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1500" name="__module.model.model.language_model/aten::index/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1501" name="__module.model.model.language_model/aten::index/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1502" name="Constant_26314" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1503" name="__module.model.model.language_model/aten::index/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1504" name="__module.model.model.language_model/aten::index/ShapeOf_5" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1505" name="__module.model.model.language_model/aten::index/Reshape_12" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="120,121">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1506" name="__module.model.model.language_model/aten::__and__/BitwiseAnd_1" type="BitwiseAnd" version="opset13">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="122,attention_mask.5">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1507" name="Constant_37998" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1508" name="Constant_241" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1509" name="Unsqueeze_245" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1510" name="__module.model.model.language_model/prim::ListConstruct/SequenceMark_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1511" name="__module.model.model.language_model/aten::expand/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="124,mask">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1512" name="__module.model.model.language_model/aten::to/Convert_3" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" names="125" />
			</output>
		</layer>
		<layer id="1513" name="__module.model.model.language_model/aten::to/Convert_4" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4077984" size="4" />
			<output>
				<port id="0" precision="FP32" names="127" />
			</output>
		</layer>
		<layer id="1514" name="__module.model.model.language_model/aten::where/Select" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="129,attention_mask_1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1515" name="__module.model.model.language_model.layers.3.self_attn/aten::scaled_dot_product_attention/ConvertLike" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4077988" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1516" name="__module.model.model.language_model.layers.3.self_attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="1133,attn_output.1">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1517" name="__module.model.model.language_model.layers.3.self_attn/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="145077" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1518" name="__module.model.model.language_model.layers.3.self_attn/aten::transpose/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1134">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1519" name="Constant_48491" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="4077992" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1520" name="__module.model.model.language_model.layers.3.self_attn/aten::reshape/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1137">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
			</output>
		</layer>
		<layer id="1521" name="Constant_48492" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="4077992" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1522" name="__module.model.model.language_model.layers.3.self_attn/aten::reshape/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1016,gate.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
			</output>
		</layer>
		<layer id="1523" name="__module.model.model.language_model.layers.3.self_attn/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1139">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
			</output>
		</layer>
		<layer id="1524" name="__module.model.model.language_model.layers.3.self_attn/aten::mul/Multiply_6" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1140">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
			</output>
		</layer>
		<layer id="1525" name="self.model.model.language_model.layers.3.self_attn.o_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="256, 16, 128" offset="4078016" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1526" name="Convert_164135" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1527" name="self.model.model.language_model.layers.3.self_attn.o_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="256, 16, 1" offset="4340160" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1528" name="Convert_164138" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1529" name="self.model.model.language_model.layers.3.self_attn.o_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1530" name="self.model.model.language_model.layers.3.self_attn.o_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 16, 1" offset="4342208" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1531" name="self.model.model.language_model.layers.3.self_attn.o_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1532" name="Constant_164143" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="4350400" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1533" name="Reshape_164144" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>2048</dim>
				</port>
			</output>
		</layer>
		<layer id="1534" name="__module.model.model.language_model.layers.3.self_attn.o_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2048</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>2048</dim>
				</port>
			</output>
		</layer>
		<layer id="1535" name="__module.model.model.language_model.layers.3.self_attn.o_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>2048</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1142,hidden_states.89">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1536" name="__module.model.model.language_model.layers.3/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1147,1149,x.47,x.49">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1537" name="Constant_46289" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1538" name="Constant_46287" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1539" name="__module.model.model.language_model.layers.3.post_attention_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1150">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1540" name="Constant_6371" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1541" name="__module.model.model.language_model.layers.3.post_attention_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1152">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1542" name="Constant_46288" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1543" name="__module.model.model.language_model.layers.3.post_attention_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1153">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1544" name="__module.model.model.language_model.layers.3.post_attention_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1545" name="__module.model.model.language_model.layers.3.post_attention_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1154">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1546" name="__module.model.model.language_model.layers.3.post_attention_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1155,output.43">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1547" name="Constant_46290" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 256" offset="4350416" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1548" name="__module.model.model.language_model.layers.3.post_attention_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1158,1159,hidden_states.91,output.45">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1549" name="Constant_6431" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="283545" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1550" name="__module.model.model.language_model.layers.3.mlp/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1176,1179,hidden_states.93,hidden_states.95">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1551" name="self.model.model.language_model.layers.3.mlp.shared_expert_gate._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="1, 2, 128" offset="4351440" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1552" name="Convert_364173" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1553" name="self.model.model.language_model.layers.3.mlp.shared_expert_gate._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="1, 2, 1" offset="4351568" size="1" />
			<output>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1554" name="Convert_364175" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1555" name="self.model.model.language_model.layers.3.mlp.shared_expert_gate._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1556" name="self.model.model.language_model.layers.3.mlp.shared_expert_gate._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 2, 1" offset="4351569" size="4" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1557" name="self.model.model.language_model.layers.3.mlp.shared_expert_gate._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1558" name="Constant_364180" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="283694" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1559" name="Reshape_364181" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1560" name="__module.model.model.language_model.layers.3.mlp.shared_expert_gate/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1561" name="__module.model.model.language_model.layers.3.mlp.shared_expert_gate/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1208">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1562" name="__module.model.model.language_model.layers.3.mlp/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1209">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1563" name="self.model.model.language_model.layers.3.mlp.shared_expert.gate_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 128" offset="4351573" size="16384" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1564" name="Convert_305988" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1565" name="self.model.model.language_model.layers.3.mlp.shared_expert.gate_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 1" offset="4367957" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1566" name="Convert_305991" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1567" name="self.model.model.language_model.layers.3.mlp.shared_expert.gate_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1568" name="self.model.model.language_model.layers.3.mlp.shared_expert.gate_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="128, 2, 1" offset="4368085" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1569" name="self.model.model.language_model.layers.3.mlp.shared_expert.gate_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1570" name="Constant_305996" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="300734" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1571" name="Reshape_305997" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1572" name="__module.model.model.language_model.layers.3.mlp.shared_expert.gate_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1573" name="__module.model.model.language_model.layers.3.mlp.shared_expert.gate_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1200,input.33">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1574" name="__module.model.model.language_model.layers.3.mlp.shared_expert.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1201">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1575" name="self.model.model.language_model.layers.3.mlp.shared_expert.up_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 128" offset="4368597" size="16384" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1576" name="Convert_300531" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1577" name="self.model.model.language_model.layers.3.mlp.shared_expert.up_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 1" offset="4384981" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1578" name="Convert_300534" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1579" name="self.model.model.language_model.layers.3.mlp.shared_expert.up_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1580" name="self.model.model.language_model.layers.3.mlp.shared_expert.up_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="128, 2, 1" offset="4385109" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1581" name="self.model.model.language_model.layers.3.mlp.shared_expert.up_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1582" name="Constant_300539" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="300734" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1583" name="Reshape_300540" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1584" name="__module.model.model.language_model.layers.3.mlp.shared_expert.up_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1585" name="__module.model.model.language_model.layers.3.mlp.shared_expert.up_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1203">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1586" name="__module.model.model.language_model.layers.3.mlp.shared_expert/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1204">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1587" name="self.model.model.language_model.layers.3.mlp.shared_expert.down_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="256, 1, 128" offset="4385621" size="16384" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1588" name="Convert_311445" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1589" name="self.model.model.language_model.layers.3.mlp.shared_expert.down_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="256, 1, 1" offset="4402005" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1590" name="Convert_311448" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1591" name="self.model.model.language_model.layers.3.mlp.shared_expert.down_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1592" name="self.model.model.language_model.layers.3.mlp.shared_expert.down_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 1, 1" offset="4402133" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1593" name="self.model.model.language_model.layers.3.mlp.shared_expert.down_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1594" name="Constant_311453" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="334798" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1595" name="Reshape_311454" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1596" name="__module.model.model.language_model.layers.3.mlp.shared_expert.down_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1597" name="__module.model.model.language_model.layers.3.mlp.shared_expert.down_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1206,shared_expert_output.19">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1598" name="__module.model.model.language_model.layers.3.mlp/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1210,shared_expert_output.21">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1599" name="__module.model.model.language_model.layers.3.mlp/aten::view/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1236,shared_expert_output">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1600" name="__module.model.model.language_model.layers.3.mlp/prim::ListConstruct/SequenceMark/Concat" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="334814" size="16" />
			<output>
				<port id="0" precision="I64" names="1211">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1601" name="__module.model.model.language_model.layers.3.mlp/aten::repeat/Tile" type="Tile" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1212,hidden_states.97">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1602" name="Constant_6684" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="334830" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1603" name="__module.model.model.language_model.layers.3.mlp/aten::view/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1214">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1604" name="__module.model.model.language_model.layers.3.mlp/prim::ListUnpack/VariadicSplit.0" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 128" offset="4402645" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1605" name="Convert_175034" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1606" name="__module.model.model.language_model.layers.3.mlp/prim::ListUnpack/VariadicSplit.0/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 1" offset="4664789" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1607" name="Convert_175037" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1608" name="__module.model.model.language_model.layers.3.mlp/prim::ListUnpack/VariadicSplit.0/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1609" name="__module.model.model.language_model.layers.3.mlp/prim::ListUnpack/VariadicSplit.0/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 128, 2, 1" offset="4666837" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1610" name="__module.model.model.language_model.layers.3.mlp/prim::ListUnpack/VariadicSplit.0/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1611" name="Constant_175042" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="607238" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1612" name="Reshape_175043" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1613" name="__module.model.model.language_model.layers.3.mlp/prim::ListUnpack/VariadicSplit.0/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1614" name="__module.model.model.language_model.layers.3.mlp/ov_ext::bmm/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1219,input">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1615" name="__module.model.model.language_model.layers.3.mlp.experts.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1222">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1616" name="__module.model.model.language_model.layers.3.mlp/prim::ListUnpack/VariadicSplit.1" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 128" offset="4675029" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1617" name="Convert_169584" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1618" name="__module.model.model.language_model.layers.3.mlp/prim::ListUnpack/VariadicSplit.1/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 1" offset="4937173" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1619" name="Convert_169587" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1620" name="__module.model.model.language_model.layers.3.mlp/prim::ListUnpack/VariadicSplit.1/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1621" name="__module.model.model.language_model.layers.3.mlp/prim::ListUnpack/VariadicSplit.1/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 128, 2, 1" offset="4939221" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1622" name="__module.model.model.language_model.layers.3.mlp/prim::ListUnpack/VariadicSplit.1/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1623" name="Constant_169592" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="607238" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1624" name="Reshape_169593" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1625" name="__module.model.model.language_model.layers.3.mlp/prim::ListUnpack/VariadicSplit.1/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1626" name="__module.model.model.language_model.layers.3.mlp/ov_ext::bmm/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1221,up">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1627" name="__module.model.model.language_model.layers.3.mlp/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1223">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1628" name="self.model.model.language_model.layers.3.mlp.experts.down_proj" type="Const" version="opset1">
			<data element_type="u4" shape="16, 256, 1, 128" offset="4947413" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1629" name="Convert_180484" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1630" name="self.model.model.language_model.layers.3.mlp.experts.down_proj/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 256, 1, 1" offset="5209557" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1631" name="Convert_180487" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1632" name="self.model.model.language_model.layers.3.mlp.experts.down_proj/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1633" name="self.model.model.language_model.layers.3.mlp.experts.down_proj/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 256, 1, 1" offset="5211605" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1634" name="self.model.model.language_model.layers.3.mlp.experts.down_proj/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1635" name="Constant_180492" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1152030" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1636" name="Reshape_180493" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1637" name="self.model.model.language_model.layers.3.mlp.experts.down_proj/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1638" name="__module.model.model.language_model.layers.3.mlp/ov_ext::bmm/MatMul_2" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1225,next_states.25">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1639" name="__module.model.model.language_model.layers.3.mlp/aten::view/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1227,next_states.27">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1640" name="self.model.model.language_model.layers.3.mlp.gate.weight" type="Const" version="opset1">
			<data element_type="u4" shape="16, 2, 128" offset="5219797" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1641" name="Convert_311522" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1642" name="self.model.model.language_model.layers.3.mlp.gate.weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 2, 1" offset="5221845" size="16" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1643" name="Convert_311524" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1644" name="self.model.model.language_model.layers.3.mlp.gate.weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1645" name="self.model.model.language_model.layers.3.mlp.gate.weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 2, 1" offset="5221861" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1646" name="self.model.model.language_model.layers.3.mlp.gate.weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1647" name="Constant_311529" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1154190" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1648" name="Reshape_311530" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1649" name="self.model.model.language_model.layers.3.mlp.gate.weight/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1650" name="__module.model.model.language_model.layers.3.mlp.gate/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1180,input.31">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1651" name="__module.model.model.language_model.layers.3.mlp.gate/aten::softmax/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="1181,router_logits">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1652" name="__module.model.model.language_model.layers.3.mlp.gate/aten::topk/TopK" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="1182_1">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="3" precision="I64" names="1183,selected_experts">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1653" name="__module.model.model.language_model.layers.3.mlp/aten::scatter_/Convert" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1654" name="Constant_6453" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1655" name="__module.model.model.language_model.layers.3.mlp.gate/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1185">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1656" name="__module.model.model.language_model.layers.3.mlp.gate/aten::div_/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1182,1187,router_top_value.13,routing_weights">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1657" name="__module.model.model.language_model.layers.3.mlp/aten::scatter_/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="4" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1658" name="__module.model.model.language_model.layers.3.mlp/aten::scatter_/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1659" name="__module.model.model.language_model.layers.3.mlp/aten::scatter_/Broadcast_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1154206" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1660" name="Constant_6628" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="214393" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1661" name="__module.model.model.language_model.layers.3.mlp/aten::scatter_/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1662" name="__module.model.model.language_model.layers.3.mlp/aten::scatter_/ScatterElementsUpdate" type="ScatterElementsUpdate" version="opset12">
			<data reduction="none" use_init_val="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="FP32" names="1194,new_routing_weights.13">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1663" name="__module.model.model.language_model.layers.3.mlp/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="12" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1664" name="__module.model.model.language_model.layers.3.mlp/aten::transpose/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1228">
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1665" name="__module.model.model.language_model.layers.3.mlp/aten::view/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1230">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1666" name="__module.model.model.language_model.layers.3.mlp/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="1231">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1667" name="__module.model.model.language_model.layers.3.mlp/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1232,next_states.29">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1668" name="Constant_6854" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1669" name="__module.model.model.language_model.layers.3.mlp/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1234,next_states">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1670" name="__module.model.model.language_model.layers.3.mlp/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1237,output.47">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1671" name="Constant_48493" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1154214" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1672" name="__module.model.model.language_model.layers.3.mlp/aten::view/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1239,hidden_states">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1673" name="__module.model.model.language_model.layers.3/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1240,1246,x,x.51">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1674" name="Constant_46293" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="556" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1675" name="Constant_46291" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1676" name="__module.model.model.language_model.norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1247">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1677" name="Constant_6911" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="564" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1678" name="__module.model.model.language_model.norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1249">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1679" name="Constant_46292" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="572" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1680" name="__module.model.model.language_model.norm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1250">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1681" name="__module.model.model.language_model.norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1682" name="__module.model.model.language_model.norm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1251">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1683" name="__module.model.model.language_model.norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1252,output.49">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1684" name="Constant_46294" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 256" offset="5221925" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1685" name="__module.model.model.language_model.norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="1255,1256,output">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1686" name="self.model.lm_head._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u8" shape="2048, 256" offset="5222949" size="524288" />
			<output>
				<port id="0" precision="U8">
					<dim>2048</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1687" name="Convert_185936" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>2048</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>2048</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1688" name="self.model.lm_head._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="2048, 1" offset="5747237" size="2048" />
			<output>
				<port id="0" precision="U8">
					<dim>2048</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1689" name="Convert_185939" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>2048</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>2048</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1690" name="self.model.lm_head._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>2048</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>2048</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>2048</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1691" name="self.model.lm_head._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="2048, 1" offset="5749285" size="4096" />
			<output>
				<port id="0" precision="FP16">
					<dim>2048</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1692" name="self.model.lm_head._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>2048</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>2048</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>2048</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1693" name="__module.model.lm_head/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>2048</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>2048</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1694" name="__module.model.lm_head/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2048</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="logits">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
			</output>
		</layer>
		<layer id="1695" name="Assign_55300" type="Assign" version="opset6">
			<data variable_id="cache_params.past.conv.0cache_params.present.conv.0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1696" name="Assign_55302" type="Assign" version="opset6">
			<data variable_id="cache_params.past.conv.1cache_params.present.conv.1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1697" name="Assign_55304" type="Assign" version="opset6">
			<data variable_id="cache_params.past.conv.2cache_params.present.conv.2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1024</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1698" name="Assign_55306" type="Assign" version="opset6">
			<data variable_id="cache_params.past.key.0cache_params.present.key.0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1699" name="Assign_55308" type="Assign" version="opset6">
			<data variable_id="cache_params.past.ssm.0cache_params.present.ssm.0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1700" name="Assign_55310" type="Assign" version="opset6">
			<data variable_id="cache_params.past.ssm.1cache_params.present.ssm.1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1701" name="Assign_55312" type="Assign" version="opset6">
			<data variable_id="cache_params.past.ssm.2cache_params.present.ssm.2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1702" name="Assign_55314" type="Assign" version="opset6">
			<data variable_id="cache_params.past.value.0cache_params.present.value.0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1703" name="Result_7153" type="Result" version="opset1" output_names="logits">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="1465" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="28" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="35" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="249" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="5" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="1214" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="16" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="25" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="182" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="563" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="770" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="1171" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="918" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="415" to-port="1" />
		<edge from-layer="4" from-port="0" to-layer="13" to-port="0" />
		<edge from-layer="5" from-port="1" to-layer="8" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="8" to-port="1" />
		<edge from-layer="7" from-port="0" to-layer="8" to-port="2" />
		<edge from-layer="8" from-port="3" to-layer="914" to-port="0" />
		<edge from-layer="8" from-port="3" to-layer="411" to-port="0" />
		<edge from-layer="8" from-port="3" to-layer="766" to-port="0" />
		<edge from-layer="8" from-port="3" to-layer="1167" to-port="0" />
		<edge from-layer="8" from-port="3" to-layer="559" to-port="0" />
		<edge from-layer="8" from-port="3" to-layer="178" to-port="0" />
		<edge from-layer="8" from-port="3" to-layer="21" to-port="0" />
		<edge from-layer="8" from-port="3" to-layer="12" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="12" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="12" to-port="2" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="3" />
		<edge from-layer="12" from-port="4" to-layer="13" to-port="1" />
		<edge from-layer="13" from-port="2" to-layer="14" to-port="0" />
		<edge from-layer="14" from-port="1" to-layer="16" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="16" to-port="2" />
		<edge from-layer="16" from-port="3" to-layer="1144" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="213" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="22" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="21" to-port="1" />
		<edge from-layer="20" from-port="0" to-layer="21" to-port="2" />
		<edge from-layer="21" from-port="3" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="23" from-port="1" to-layer="25" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="25" to-port="2" />
		<edge from-layer="25" from-port="3" to-layer="51" to-port="0" />
		<edge from-layer="25" from-port="3" to-layer="1342" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="34" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="30" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="30" to-port="1" />
		<edge from-layer="30" from-port="2" to-layer="32" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="32" to-port="1" />
		<edge from-layer="32" from-port="2" to-layer="33" to-port="0" />
		<edge from-layer="33" from-port="1" to-layer="34" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="35" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="37" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="37" to-port="1" />
		<edge from-layer="37" from-port="2" to-layer="153" to-port="0" />
		<edge from-layer="37" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="37" from-port="2" to-layer="224" to-port="0" />
		<edge from-layer="37" from-port="2" to-layer="170" to-port="0" />
		<edge from-layer="37" from-port="2" to-layer="48" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="39" to-port="0" />
		<edge from-layer="39" from-port="1" to-layer="42" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="41" to-port="0" />
		<edge from-layer="41" from-port="1" to-layer="42" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="44" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="1" />
		<edge from-layer="44" from-port="2" to-layer="46" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="1" />
		<edge from-layer="46" from-port="2" to-layer="47" to-port="0" />
		<edge from-layer="47" from-port="1" to-layer="48" to-port="1" />
		<edge from-layer="48" from-port="2" to-layer="50" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="50" to-port="1" />
		<edge from-layer="50" from-port="2" to-layer="61" to-port="0" />
		<edge from-layer="50" from-port="2" to-layer="51" to-port="1" />
		<edge from-layer="51" from-port="2" to-layer="1354" to-port="0" />
		<edge from-layer="51" from-port="2" to-layer="60" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="53" to-port="0" />
		<edge from-layer="53" from-port="1" to-layer="56" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="55" to-port="0" />
		<edge from-layer="55" from-port="1" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="2" to-layer="58" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="58" to-port="1" />
		<edge from-layer="58" from-port="2" to-layer="59" to-port="0" />
		<edge from-layer="59" from-port="1" to-layer="60" to-port="1" />
		<edge from-layer="60" from-port="2" to-layer="73" to-port="0" />
		<edge from-layer="61" from-port="1" to-layer="314" to-port="0" />
		<edge from-layer="61" from-port="1" to-layer="64" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="64" to-port="1" />
		<edge from-layer="63" from-port="0" to-layer="64" to-port="2" />
		<edge from-layer="64" from-port="3" to-layer="364" to-port="1" />
		<edge from-layer="64" from-port="3" to-layer="810" to-port="0" />
		<edge from-layer="64" from-port="3" to-layer="1510" to-port="2" />
		<edge from-layer="64" from-port="3" to-layer="1456" to-port="0" />
		<edge from-layer="64" from-port="3" to-layer="1449" to-port="0" />
		<edge from-layer="64" from-port="3" to-layer="1436" to-port="1" />
		<edge from-layer="64" from-port="3" to-layer="455" to-port="0" />
		<edge from-layer="64" from-port="3" to-layer="69" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="66" to-port="0" />
		<edge from-layer="66" from-port="1" to-layer="68" to-port="0" />
		<edge from-layer="67" from-port="0" to-layer="68" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="69" to-port="1" />
		<edge from-layer="69" from-port="2" to-layer="73" to-port="1" />
		<edge from-layer="70" from-port="0" to-layer="73" to-port="2" />
		<edge from-layer="71" from-port="0" to-layer="73" to-port="3" />
		<edge from-layer="72" from-port="0" to-layer="73" to-port="4" />
		<edge from-layer="73" from-port="5" to-layer="74" to-port="0" />
		<edge from-layer="74" from-port="1" to-layer="76" to-port="0" />
		<edge from-layer="75" from-port="0" to-layer="76" to-port="1" />
		<edge from-layer="76" from-port="2" to-layer="79" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="819" to-port="1" />
		<edge from-layer="77" from-port="0" to-layer="464" to-port="1" />
		<edge from-layer="77" from-port="0" to-layer="1370" to-port="1" />
		<edge from-layer="77" from-port="0" to-layer="79" to-port="1" />
		<edge from-layer="77" from-port="0" to-layer="1379" to-port="1" />
		<edge from-layer="78" from-port="0" to-layer="79" to-port="2" />
		<edge from-layer="79" from-port="5" to-layer="136" to-port="0" />
		<edge from-layer="79" from-port="4" to-layer="122" to-port="0" />
		<edge from-layer="79" from-port="3" to-layer="81" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="81" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="89" to-port="0" />
		<edge from-layer="81" from-port="2" to-layer="82" to-port="0" />
		<edge from-layer="81" from-port="2" to-layer="101" to-port="0" />
		<edge from-layer="82" from-port="1" to-layer="85" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="85" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="2" />
		<edge from-layer="85" from-port="3" to-layer="86" to-port="0" />
		<edge from-layer="86" from-port="1" to-layer="186" to-port="0" />
		<edge from-layer="87" from-port="0" to-layer="186" to-port="1" />
		<edge from-layer="88" from-port="0" to-layer="91" to-port="2" />
		<edge from-layer="88" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="88" from-port="0" to-layer="93" to-port="0" />
		<edge from-layer="89" from-port="1" to-layer="91" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="859" to-port="2" />
		<edge from-layer="90" from-port="0" to-layer="1442" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="1455" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="504" to-port="2" />
		<edge from-layer="90" from-port="0" to-layer="1494" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="123" to-port="2" />
		<edge from-layer="90" from-port="0" to-layer="1274" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="475" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="1215" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="1424" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="101" to-port="2" />
		<edge from-layer="90" from-port="0" to-layer="484" to-port="2" />
		<edge from-layer="90" from-port="0" to-layer="830" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="839" to-port="2" />
		<edge from-layer="91" from-port="3" to-layer="93" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="93" to-port="2" />
		<edge from-layer="93" from-port="3" to-layer="94" to-port="0" />
		<edge from-layer="94" from-port="2" to-layer="96" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="479" to-port="1" />
		<edge from-layer="95" from-port="0" to-layer="96" to-port="1" />
		<edge from-layer="95" from-port="0" to-layer="834" to-port="1" />
		<edge from-layer="96" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="100" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="123" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="3" to-layer="103" to-port="0" />
		<edge from-layer="101" from-port="3" to-layer="110" to-port="0" />
		<edge from-layer="101" from-port="3" to-layer="103" to-port="1" />
		<edge from-layer="102" from-port="0" to-layer="109" to-port="0" />
		<edge from-layer="103" from-port="2" to-layer="105" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="105" to-port="1" />
		<edge from-layer="105" from-port="2" to-layer="107" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="107" to-port="1" />
		<edge from-layer="107" from-port="2" to-layer="108" to-port="0" />
		<edge from-layer="108" from-port="1" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="110" to-port="1" />
		<edge from-layer="110" from-port="2" to-layer="112" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="112" from-port="2" to-layer="120" to-port="0" />
		<edge from-layer="113" from-port="1" to-layer="116" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="853" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="399" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="1109" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="498" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="1666" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="1495" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="754" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="116" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="1462" to-port="1" />
		<edge from-layer="115" from-port="0" to-layer="116" to-port="2" />
		<edge from-layer="116" from-port="3" to-layer="117" to-port="0" />
		<edge from-layer="117" from-port="1" to-layer="119" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="500" to-port="1" />
		<edge from-layer="118" from-port="0" to-layer="855" to-port="1" />
		<edge from-layer="118" from-port="0" to-layer="119" to-port="1" />
		<edge from-layer="119" from-port="2" to-layer="120" to-port="1" />
		<edge from-layer="120" from-port="2" to-layer="186" to-port="2" />
		<edge from-layer="121" from-port="0" to-layer="122" to-port="1" />
		<edge from-layer="122" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="123" from-port="3" to-layer="132" to-port="0" />
		<edge from-layer="123" from-port="3" to-layer="125" to-port="0" />
		<edge from-layer="123" from-port="3" to-layer="125" to-port="1" />
		<edge from-layer="124" from-port="0" to-layer="131" to-port="0" />
		<edge from-layer="125" from-port="2" to-layer="127" to-port="0" />
		<edge from-layer="126" from-port="0" to-layer="127" to-port="1" />
		<edge from-layer="127" from-port="2" to-layer="129" to-port="0" />
		<edge from-layer="128" from-port="0" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="2" to-layer="130" to-port="0" />
		<edge from-layer="130" from-port="1" to-layer="131" to-port="1" />
		<edge from-layer="131" from-port="2" to-layer="132" to-port="1" />
		<edge from-layer="132" from-port="2" to-layer="134" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="134" to-port="1" />
		<edge from-layer="134" from-port="2" to-layer="186" to-port="3" />
		<edge from-layer="135" from-port="0" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="138" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="184" to-port="0" />
		<edge from-layer="138" from-port="2" to-layer="186" to-port="4" />
		<edge from-layer="139" from-port="0" to-layer="142" to-port="0" />
		<edge from-layer="140" from-port="0" to-layer="141" to-port="0" />
		<edge from-layer="141" from-port="1" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="157" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="144" to-port="0" />
		<edge from-layer="144" from-port="1" to-layer="147" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="146" to-port="0" />
		<edge from-layer="146" from-port="1" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="149" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="149" to-port="1" />
		<edge from-layer="149" from-port="2" to-layer="151" to-port="0" />
		<edge from-layer="150" from-port="0" to-layer="151" to-port="1" />
		<edge from-layer="151" from-port="2" to-layer="152" to-port="0" />
		<edge from-layer="152" from-port="1" to-layer="153" to-port="1" />
		<edge from-layer="153" from-port="2" to-layer="155" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="156" to-port="0" />
		<edge from-layer="156" from-port="1" to-layer="157" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="159" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="186" to-port="5" />
		<edge from-layer="160" from-port="0" to-layer="161" to-port="0" />
		<edge from-layer="161" from-port="1" to-layer="164" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="163" to-port="0" />
		<edge from-layer="163" from-port="1" to-layer="164" to-port="1" />
		<edge from-layer="164" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="165" from-port="0" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="169" to-port="0" />
		<edge from-layer="169" from-port="1" to-layer="170" to-port="1" />
		<edge from-layer="170" from-port="2" to-layer="171" to-port="0" />
		<edge from-layer="171" from-port="1" to-layer="173" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="186" to-port="6" />
		<edge from-layer="174" from-port="0" to-layer="179" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="178" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="178" to-port="2" />
		<edge from-layer="177" from-port="0" to-layer="178" to-port="3" />
		<edge from-layer="178" from-port="4" to-layer="179" to-port="1" />
		<edge from-layer="179" from-port="2" to-layer="180" to-port="0" />
		<edge from-layer="180" from-port="1" to-layer="182" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="182" to-port="2" />
		<edge from-layer="182" from-port="3" to-layer="1161" to-port="0" />
		<edge from-layer="182" from-port="3" to-layer="186" to-port="7" />
		<edge from-layer="183" from-port="0" to-layer="185" to-port="0" />
		<edge from-layer="184" from-port="1" to-layer="198" to-port="1" />
		<edge from-layer="184" from-port="1" to-layer="194" to-port="0" />
		<edge from-layer="184" from-port="1" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="186" to-port="8" />
		<edge from-layer="186" from-port="9" to-layer="188" to-port="0" />
		<edge from-layer="186" from-port="10" to-layer="190" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="191" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="190" to-port="1" />
		<edge from-layer="190" from-port="2" to-layer="191" to-port="1" />
		<edge from-layer="191" from-port="2" to-layer="1160" to-port="0" />
		<edge from-layer="191" from-port="2" to-layer="197" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="197" to-port="1" />
		<edge from-layer="193" from-port="0" to-layer="194" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="1160" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="197" to-port="2" />
		<edge from-layer="195" from-port="0" to-layer="197" to-port="3" />
		<edge from-layer="196" from-port="0" to-layer="197" to-port="4" />
		<edge from-layer="197" from-port="5" to-layer="198" to-port="0" />
		<edge from-layer="198" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="200" to-port="1" />
		<edge from-layer="200" from-port="2" to-layer="202" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="202" to-port="1" />
		<edge from-layer="202" from-port="2" to-layer="212" to-port="0" />
		<edge from-layer="202" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="211" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="205" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="207" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="209" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="209" to-port="1" />
		<edge from-layer="209" from-port="2" to-layer="210" to-port="0" />
		<edge from-layer="210" from-port="1" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="212" to-port="1" />
		<edge from-layer="212" from-port="2" to-layer="213" to-port="1" />
		<edge from-layer="213" from-port="2" to-layer="230" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="215" to-port="0" />
		<edge from-layer="215" from-port="1" to-layer="218" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="217" to-port="0" />
		<edge from-layer="217" from-port="1" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="220" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="220" to-port="1" />
		<edge from-layer="220" from-port="2" to-layer="222" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="1" />
		<edge from-layer="222" from-port="2" to-layer="223" to-port="0" />
		<edge from-layer="223" from-port="1" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="226" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="228" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="228" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="229" from-port="1" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="237" to-port="0" />
		<edge from-layer="231" from-port="1" to-layer="234" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="234" to-port="1" />
		<edge from-layer="233" from-port="0" to-layer="234" to-port="2" />
		<edge from-layer="234" from-port="3" to-layer="236" to-port="0" />
		<edge from-layer="235" from-port="0" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="612" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="237" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="967" to-port="1" />
		<edge from-layer="237" from-port="2" to-layer="248" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="0" />
		<edge from-layer="239" from-port="1" to-layer="242" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="241" to-port="0" />
		<edge from-layer="241" from-port="1" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="244" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="244" to-port="1" />
		<edge from-layer="244" from-port="2" to-layer="246" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="247" to-port="0" />
		<edge from-layer="247" from-port="1" to-layer="248" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="249" to-port="1" />
		<edge from-layer="249" from-port="2" to-layer="406" to-port="0" />
		<edge from-layer="249" from-port="2" to-layer="252" to-port="0" />
		<edge from-layer="249" from-port="2" to-layer="259" to-port="0" />
		<edge from-layer="250" from-port="0" to-layer="258" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="252" to-port="1" />
		<edge from-layer="252" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="253" from-port="0" to-layer="254" to-port="1" />
		<edge from-layer="254" from-port="2" to-layer="256" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="257" to-port="0" />
		<edge from-layer="257" from-port="1" to-layer="258" to-port="1" />
		<edge from-layer="258" from-port="2" to-layer="259" to-port="1" />
		<edge from-layer="259" from-port="2" to-layer="261" to-port="0" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="1" />
		<edge from-layer="261" from-port="2" to-layer="263" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="274" to-port="0" />
		<edge from-layer="263" from-port="2" to-layer="378" to-port="0" />
		<edge from-layer="263" from-port="2" to-layer="320" to-port="0" />
		<edge from-layer="263" from-port="2" to-layer="286" to-port="0" />
		<edge from-layer="263" from-port="2" to-layer="298" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="265" to-port="0" />
		<edge from-layer="265" from-port="1" to-layer="268" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="267" to-port="0" />
		<edge from-layer="267" from-port="1" to-layer="268" to-port="1" />
		<edge from-layer="268" from-port="2" to-layer="270" to-port="0" />
		<edge from-layer="269" from-port="0" to-layer="270" to-port="1" />
		<edge from-layer="270" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="273" from-port="1" to-layer="274" to-port="1" />
		<edge from-layer="274" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="275" from-port="1" to-layer="311" to-port="0" />
		<edge from-layer="276" from-port="0" to-layer="277" to-port="0" />
		<edge from-layer="277" from-port="1" to-layer="280" to-port="0" />
		<edge from-layer="278" from-port="0" to-layer="279" to-port="0" />
		<edge from-layer="279" from-port="1" to-layer="280" to-port="1" />
		<edge from-layer="280" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="284" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="285" to-port="0" />
		<edge from-layer="285" from-port="1" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="287" to-port="0" />
		<edge from-layer="287" from-port="1" to-layer="299" to-port="0" />
		<edge from-layer="288" from-port="0" to-layer="289" to-port="0" />
		<edge from-layer="289" from-port="1" to-layer="292" to-port="0" />
		<edge from-layer="290" from-port="0" to-layer="291" to-port="0" />
		<edge from-layer="291" from-port="1" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="294" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="294" to-port="1" />
		<edge from-layer="294" from-port="2" to-layer="296" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="297" to-port="0" />
		<edge from-layer="297" from-port="1" to-layer="298" to-port="1" />
		<edge from-layer="298" from-port="2" to-layer="299" to-port="1" />
		<edge from-layer="299" from-port="2" to-layer="310" to-port="0" />
		<edge from-layer="300" from-port="0" to-layer="301" to-port="0" />
		<edge from-layer="301" from-port="1" to-layer="304" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="303" to-port="0" />
		<edge from-layer="303" from-port="1" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="306" to-port="0" />
		<edge from-layer="305" from-port="0" to-layer="306" to-port="1" />
		<edge from-layer="306" from-port="2" to-layer="308" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="309" to-port="0" />
		<edge from-layer="309" from-port="1" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="318" to-port="0" />
		<edge from-layer="312" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="2" />
		<edge from-layer="314" from-port="3" to-layer="361" to-port="1" />
		<edge from-layer="314" from-port="3" to-layer="364" to-port="0" />
		<edge from-layer="314" from-port="3" to-layer="397" to-port="1" />
		<edge from-layer="314" from-port="3" to-layer="1490" to-port="0" />
		<edge from-layer="314" from-port="3" to-layer="1510" to-port="0" />
		<edge from-layer="314" from-port="3" to-layer="317" to-port="0" />
		<edge from-layer="314" from-port="3" to-layer="1208" to-port="1" />
		<edge from-layer="315" from-port="0" to-layer="317" to-port="1" />
		<edge from-layer="316" from-port="0" to-layer="317" to-port="2" />
		<edge from-layer="317" from-port="3" to-layer="1599" to-port="1" />
		<edge from-layer="317" from-port="3" to-layer="1042" to-port="1" />
		<edge from-layer="317" from-port="3" to-layer="318" to-port="1" />
		<edge from-layer="317" from-port="3" to-layer="687" to-port="1" />
		<edge from-layer="318" from-port="2" to-layer="403" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="320" to-port="1" />
		<edge from-layer="320" from-port="2" to-layer="322" to-port="0" />
		<edge from-layer="321" from-port="0" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="322" from-port="2" to-layer="345" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="324" to-port="0" />
		<edge from-layer="324" from-port="1" to-layer="327" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="326" to-port="0" />
		<edge from-layer="326" from-port="1" to-layer="327" to-port="1" />
		<edge from-layer="327" from-port="2" to-layer="329" to-port="0" />
		<edge from-layer="328" from-port="0" to-layer="329" to-port="1" />
		<edge from-layer="329" from-port="2" to-layer="331" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="331" to-port="1" />
		<edge from-layer="331" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="332" from-port="1" to-layer="333" to-port="1" />
		<edge from-layer="333" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="334" from-port="1" to-layer="346" to-port="0" />
		<edge from-layer="335" from-port="0" to-layer="336" to-port="0" />
		<edge from-layer="336" from-port="1" to-layer="339" to-port="0" />
		<edge from-layer="337" from-port="0" to-layer="338" to-port="0" />
		<edge from-layer="338" from-port="1" to-layer="339" to-port="1" />
		<edge from-layer="339" from-port="2" to-layer="341" to-port="0" />
		<edge from-layer="340" from-port="0" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="343" to-port="1" />
		<edge from-layer="343" from-port="2" to-layer="344" to-port="0" />
		<edge from-layer="344" from-port="1" to-layer="345" to-port="1" />
		<edge from-layer="345" from-port="2" to-layer="346" to-port="1" />
		<edge from-layer="346" from-port="2" to-layer="357" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="348" to-port="0" />
		<edge from-layer="348" from-port="1" to-layer="351" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="350" to-port="0" />
		<edge from-layer="350" from-port="1" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="353" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="356" from-port="1" to-layer="357" to-port="1" />
		<edge from-layer="357" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="358" from-port="0" to-layer="361" to-port="0" />
		<edge from-layer="359" from-port="0" to-layer="361" to-port="2" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="3" />
		<edge from-layer="361" from-port="4" to-layer="362" to-port="1" />
		<edge from-layer="361" from-port="4" to-layer="727" to-port="1" />
		<edge from-layer="361" from-port="4" to-layer="1639" to-port="1" />
		<edge from-layer="361" from-port="4" to-layer="1082" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="400" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="367" to-port="0" />
		<edge from-layer="364" from-port="2" to-layer="366" to-port="0" />
		<edge from-layer="365" from-port="0" to-layer="366" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="367" to-port="1" />
		<edge from-layer="367" from-port="2" to-layer="1105" to-port="0" />
		<edge from-layer="367" from-port="2" to-layer="392" to-port="0" />
		<edge from-layer="367" from-port="2" to-layer="750" to-port="0" />
		<edge from-layer="367" from-port="2" to-layer="1662" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="0" />
		<edge from-layer="369" from-port="1" to-layer="372" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="371" to-port="0" />
		<edge from-layer="371" from-port="1" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="373" from-port="0" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="376" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="376" to-port="1" />
		<edge from-layer="376" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="377" from-port="1" to-layer="378" to-port="1" />
		<edge from-layer="378" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="379" from-port="1" to-layer="381" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="1652" to-port="1" />
		<edge from-layer="380" from-port="0" to-layer="740" to-port="1" />
		<edge from-layer="380" from-port="0" to-layer="381" to-port="1" />
		<edge from-layer="380" from-port="0" to-layer="1095" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="385" to-port="0" />
		<edge from-layer="381" from-port="2" to-layer="384" to-port="0" />
		<edge from-layer="381" from-port="3" to-layer="382" to-port="0" />
		<edge from-layer="382" from-port="1" to-layer="392" to-port="1" />
		<edge from-layer="382" from-port="1" to-layer="387" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="385" to-port="1" />
		<edge from-layer="385" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="390" to-port="1" />
		<edge from-layer="387" from-port="1" to-layer="390" to-port="2" />
		<edge from-layer="388" from-port="0" to-layer="390" to-port="3" />
		<edge from-layer="389" from-port="0" to-layer="390" to-port="4" />
		<edge from-layer="390" from-port="5" to-layer="392" to-port="2" />
		<edge from-layer="391" from-port="0" to-layer="1454" to-port="1" />
		<edge from-layer="391" from-port="0" to-layer="1306" to-port="1" />
		<edge from-layer="391" from-port="0" to-layer="1461" to-port="1" />
		<edge from-layer="391" from-port="0" to-layer="1289" to-port="1" />
		<edge from-layer="391" from-port="0" to-layer="1240" to-port="1" />
		<edge from-layer="391" from-port="0" to-layer="1493" to-port="1" />
		<edge from-layer="391" from-port="0" to-layer="392" to-port="3" />
		<edge from-layer="391" from-port="0" to-layer="1105" to-port="3" />
		<edge from-layer="391" from-port="0" to-layer="750" to-port="3" />
		<edge from-layer="391" from-port="0" to-layer="1662" to-port="3" />
		<edge from-layer="392" from-port="4" to-layer="394" to-port="0" />
		<edge from-layer="393" from-port="0" to-layer="394" to-port="1" />
		<edge from-layer="394" from-port="2" to-layer="398" to-port="0" />
		<edge from-layer="395" from-port="0" to-layer="397" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="2" />
		<edge from-layer="397" from-port="3" to-layer="398" to-port="1" />
		<edge from-layer="397" from-port="3" to-layer="1108" to-port="1" />
		<edge from-layer="397" from-port="3" to-layer="753" to-port="1" />
		<edge from-layer="397" from-port="3" to-layer="1665" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="399" to-port="0" />
		<edge from-layer="399" from-port="2" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="403" to-port="1" />
		<edge from-layer="403" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="405" to-port="1" />
		<edge from-layer="405" from-port="2" to-layer="406" to-port="1" />
		<edge from-layer="406" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="406" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="406" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="407" from-port="0" to-layer="594" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="412" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="411" to-port="1" />
		<edge from-layer="410" from-port="0" to-layer="411" to-port="2" />
		<edge from-layer="411" from-port="3" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="413" from-port="1" to-layer="415" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="415" to-port="2" />
		<edge from-layer="415" from-port="3" to-layer="441" to-port="0" />
		<edge from-layer="415" from-port="3" to-layer="1329" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="424" to-port="0" />
		<edge from-layer="417" from-port="0" to-layer="418" to-port="1" />
		<edge from-layer="418" from-port="2" to-layer="420" to-port="0" />
		<edge from-layer="419" from-port="0" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="423" to-port="0" />
		<edge from-layer="423" from-port="1" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="425" to-port="1" />
		<edge from-layer="425" from-port="2" to-layer="427" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="551" to-port="0" />
		<edge from-layer="427" from-port="2" to-layer="605" to-port="0" />
		<edge from-layer="427" from-port="2" to-layer="534" to-port="0" />
		<edge from-layer="427" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="429" to-port="0" />
		<edge from-layer="429" from-port="1" to-layer="432" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="431" to-port="0" />
		<edge from-layer="431" from-port="1" to-layer="432" to-port="1" />
		<edge from-layer="432" from-port="2" to-layer="434" to-port="0" />
		<edge from-layer="433" from-port="0" to-layer="434" to-port="1" />
		<edge from-layer="434" from-port="2" to-layer="436" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="437" to-port="0" />
		<edge from-layer="437" from-port="1" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="439" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="450" to-port="0" />
		<edge from-layer="441" from-port="2" to-layer="1341" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="443" to-port="0" />
		<edge from-layer="443" from-port="1" to-layer="446" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="445" to-port="0" />
		<edge from-layer="445" from-port="1" to-layer="446" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="448" to-port="0" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="448" from-port="2" to-layer="449" to-port="0" />
		<edge from-layer="449" from-port="1" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="459" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="0" />
		<edge from-layer="452" from-port="1" to-layer="454" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="459" to-port="1" />
		<edge from-layer="456" from-port="0" to-layer="459" to-port="2" />
		<edge from-layer="457" from-port="0" to-layer="459" to-port="3" />
		<edge from-layer="458" from-port="0" to-layer="459" to-port="4" />
		<edge from-layer="459" from-port="5" to-layer="460" to-port="0" />
		<edge from-layer="460" from-port="1" to-layer="462" to-port="0" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="1" />
		<edge from-layer="462" from-port="2" to-layer="464" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="2" />
		<edge from-layer="464" from-port="5" to-layer="517" to-port="0" />
		<edge from-layer="464" from-port="3" to-layer="466" to-port="0" />
		<edge from-layer="464" from-port="4" to-layer="503" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="467" to-port="0" />
		<edge from-layer="466" from-port="2" to-layer="474" to-port="0" />
		<edge from-layer="466" from-port="2" to-layer="484" to-port="0" />
		<edge from-layer="467" from-port="1" to-layer="470" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="470" to-port="1" />
		<edge from-layer="469" from-port="0" to-layer="470" to-port="2" />
		<edge from-layer="470" from-port="3" to-layer="471" to-port="0" />
		<edge from-layer="471" from-port="1" to-layer="567" to-port="0" />
		<edge from-layer="472" from-port="0" to-layer="567" to-port="1" />
		<edge from-layer="473" from-port="0" to-layer="478" to-port="1" />
		<edge from-layer="473" from-port="0" to-layer="477" to-port="0" />
		<edge from-layer="473" from-port="0" to-layer="475" to-port="2" />
		<edge from-layer="474" from-port="1" to-layer="475" to-port="0" />
		<edge from-layer="475" from-port="3" to-layer="477" to-port="1" />
		<edge from-layer="476" from-port="0" to-layer="477" to-port="2" />
		<edge from-layer="477" from-port="3" to-layer="478" to-port="0" />
		<edge from-layer="478" from-port="2" to-layer="479" to-port="0" />
		<edge from-layer="479" from-port="2" to-layer="481" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="483" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="483" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="504" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="484" to-port="1" />
		<edge from-layer="484" from-port="3" to-layer="486" to-port="1" />
		<edge from-layer="484" from-port="3" to-layer="493" to-port="0" />
		<edge from-layer="484" from-port="3" to-layer="486" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="492" to-port="0" />
		<edge from-layer="486" from-port="2" to-layer="488" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="488" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="491" to-port="0" />
		<edge from-layer="491" from-port="1" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="493" to-port="1" />
		<edge from-layer="493" from-port="2" to-layer="495" to-port="0" />
		<edge from-layer="494" from-port="0" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="501" to-port="0" />
		<edge from-layer="495" from-port="2" to-layer="496" to-port="0" />
		<edge from-layer="496" from-port="1" to-layer="498" to-port="0" />
		<edge from-layer="497" from-port="0" to-layer="498" to-port="2" />
		<edge from-layer="498" from-port="3" to-layer="499" to-port="0" />
		<edge from-layer="499" from-port="1" to-layer="500" to-port="0" />
		<edge from-layer="500" from-port="2" to-layer="501" to-port="1" />
		<edge from-layer="501" from-port="2" to-layer="567" to-port="2" />
		<edge from-layer="502" from-port="0" to-layer="503" to-port="1" />
		<edge from-layer="503" from-port="2" to-layer="504" to-port="0" />
		<edge from-layer="504" from-port="3" to-layer="506" to-port="1" />
		<edge from-layer="504" from-port="3" to-layer="506" to-port="0" />
		<edge from-layer="504" from-port="3" to-layer="513" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="512" to-port="0" />
		<edge from-layer="506" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="511" to-port="0" />
		<edge from-layer="511" from-port="1" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="513" to-port="1" />
		<edge from-layer="513" from-port="2" to-layer="515" to-port="0" />
		<edge from-layer="514" from-port="0" to-layer="515" to-port="1" />
		<edge from-layer="515" from-port="2" to-layer="567" to-port="3" />
		<edge from-layer="516" from-port="0" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="518" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="519" from-port="2" to-layer="565" to-port="0" />
		<edge from-layer="519" from-port="2" to-layer="567" to-port="4" />
		<edge from-layer="520" from-port="0" to-layer="523" to-port="0" />
		<edge from-layer="521" from-port="0" to-layer="522" to-port="0" />
		<edge from-layer="522" from-port="1" to-layer="523" to-port="1" />
		<edge from-layer="523" from-port="2" to-layer="538" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="525" to-port="0" />
		<edge from-layer="525" from-port="1" to-layer="528" to-port="0" />
		<edge from-layer="526" from-port="0" to-layer="527" to-port="0" />
		<edge from-layer="527" from-port="1" to-layer="528" to-port="1" />
		<edge from-layer="528" from-port="2" to-layer="530" to-port="0" />
		<edge from-layer="529" from-port="0" to-layer="530" to-port="1" />
		<edge from-layer="530" from-port="2" to-layer="532" to-port="0" />
		<edge from-layer="531" from-port="0" to-layer="532" to-port="1" />
		<edge from-layer="532" from-port="2" to-layer="533" to-port="0" />
		<edge from-layer="533" from-port="1" to-layer="534" to-port="1" />
		<edge from-layer="534" from-port="2" to-layer="536" to-port="0" />
		<edge from-layer="535" from-port="0" to-layer="536" to-port="1" />
		<edge from-layer="536" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="537" from-port="1" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="540" to-port="1" />
		<edge from-layer="540" from-port="2" to-layer="567" to-port="5" />
		<edge from-layer="541" from-port="0" to-layer="542" to-port="0" />
		<edge from-layer="542" from-port="1" to-layer="545" to-port="0" />
		<edge from-layer="543" from-port="0" to-layer="544" to-port="0" />
		<edge from-layer="544" from-port="1" to-layer="545" to-port="1" />
		<edge from-layer="545" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="546" from-port="0" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="549" to-port="0" />
		<edge from-layer="548" from-port="0" to-layer="549" to-port="1" />
		<edge from-layer="549" from-port="2" to-layer="550" to-port="0" />
		<edge from-layer="550" from-port="1" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="552" from-port="1" to-layer="554" to-port="0" />
		<edge from-layer="553" from-port="0" to-layer="554" to-port="1" />
		<edge from-layer="554" from-port="2" to-layer="567" to-port="6" />
		<edge from-layer="555" from-port="0" to-layer="560" to-port="0" />
		<edge from-layer="556" from-port="0" to-layer="559" to-port="1" />
		<edge from-layer="557" from-port="0" to-layer="559" to-port="2" />
		<edge from-layer="558" from-port="0" to-layer="559" to-port="3" />
		<edge from-layer="559" from-port="4" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="561" from-port="1" to-layer="563" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="2" />
		<edge from-layer="563" from-port="3" to-layer="1155" to-port="0" />
		<edge from-layer="563" from-port="3" to-layer="567" to-port="7" />
		<edge from-layer="564" from-port="0" to-layer="566" to-port="0" />
		<edge from-layer="565" from-port="1" to-layer="579" to-port="1" />
		<edge from-layer="565" from-port="1" to-layer="575" to-port="0" />
		<edge from-layer="565" from-port="1" to-layer="566" to-port="1" />
		<edge from-layer="566" from-port="2" to-layer="567" to-port="8" />
		<edge from-layer="567" from-port="10" to-layer="571" to-port="0" />
		<edge from-layer="567" from-port="9" to-layer="569" to-port="0" />
		<edge from-layer="568" from-port="0" to-layer="569" to-port="1" />
		<edge from-layer="569" from-port="2" to-layer="572" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="572" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="578" to-port="0" />
		<edge from-layer="572" from-port="2" to-layer="1154" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="578" to-port="1" />
		<edge from-layer="574" from-port="0" to-layer="575" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="1154" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="578" to-port="2" />
		<edge from-layer="576" from-port="0" to-layer="578" to-port="3" />
		<edge from-layer="577" from-port="0" to-layer="578" to-port="4" />
		<edge from-layer="578" from-port="5" to-layer="579" to-port="0" />
		<edge from-layer="579" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="593" to-port="0" />
		<edge from-layer="583" from-port="2" to-layer="586" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="592" to-port="0" />
		<edge from-layer="585" from-port="0" to-layer="586" to-port="1" />
		<edge from-layer="586" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="588" from-port="2" to-layer="590" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="590" to-port="1" />
		<edge from-layer="590" from-port="2" to-layer="591" to-port="0" />
		<edge from-layer="591" from-port="1" to-layer="592" to-port="1" />
		<edge from-layer="592" from-port="2" to-layer="593" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="595" from-port="0" to-layer="596" to-port="0" />
		<edge from-layer="596" from-port="1" to-layer="599" to-port="0" />
		<edge from-layer="597" from-port="0" to-layer="598" to-port="0" />
		<edge from-layer="598" from-port="1" to-layer="599" to-port="1" />
		<edge from-layer="599" from-port="2" to-layer="601" to-port="0" />
		<edge from-layer="600" from-port="0" to-layer="601" to-port="1" />
		<edge from-layer="601" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="602" from-port="0" to-layer="603" to-port="1" />
		<edge from-layer="603" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="604" from-port="1" to-layer="605" to-port="1" />
		<edge from-layer="605" from-port="2" to-layer="607" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="607" to-port="1" />
		<edge from-layer="607" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="608" from-port="0" to-layer="609" to-port="1" />
		<edge from-layer="609" from-port="2" to-layer="610" to-port="0" />
		<edge from-layer="610" from-port="1" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="0" />
		<edge from-layer="612" from-port="2" to-layer="623" to-port="0" />
		<edge from-layer="613" from-port="0" to-layer="614" to-port="0" />
		<edge from-layer="614" from-port="1" to-layer="617" to-port="0" />
		<edge from-layer="615" from-port="0" to-layer="616" to-port="0" />
		<edge from-layer="616" from-port="1" to-layer="617" to-port="1" />
		<edge from-layer="617" from-port="2" to-layer="619" to-port="0" />
		<edge from-layer="618" from-port="0" to-layer="619" to-port="1" />
		<edge from-layer="619" from-port="2" to-layer="621" to-port="0" />
		<edge from-layer="620" from-port="0" to-layer="621" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="622" to-port="0" />
		<edge from-layer="622" from-port="1" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="761" to-port="0" />
		<edge from-layer="624" from-port="2" to-layer="627" to-port="0" />
		<edge from-layer="624" from-port="2" to-layer="634" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="633" to-port="0" />
		<edge from-layer="626" from-port="0" to-layer="627" to-port="1" />
		<edge from-layer="627" from-port="2" to-layer="629" to-port="0" />
		<edge from-layer="628" from-port="0" to-layer="629" to-port="1" />
		<edge from-layer="629" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="632" to-port="0" />
		<edge from-layer="632" from-port="1" to-layer="633" to-port="1" />
		<edge from-layer="633" from-port="2" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="636" to-port="0" />
		<edge from-layer="635" from-port="0" to-layer="636" to-port="1" />
		<edge from-layer="636" from-port="2" to-layer="638" to-port="0" />
		<edge from-layer="637" from-port="0" to-layer="638" to-port="1" />
		<edge from-layer="638" from-port="2" to-layer="738" to-port="0" />
		<edge from-layer="638" from-port="2" to-layer="661" to-port="0" />
		<edge from-layer="638" from-port="2" to-layer="673" to-port="0" />
		<edge from-layer="638" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="638" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="639" from-port="0" to-layer="640" to-port="0" />
		<edge from-layer="640" from-port="1" to-layer="643" to-port="0" />
		<edge from-layer="641" from-port="0" to-layer="642" to-port="0" />
		<edge from-layer="642" from-port="1" to-layer="643" to-port="1" />
		<edge from-layer="643" from-port="2" to-layer="645" to-port="0" />
		<edge from-layer="644" from-port="0" to-layer="645" to-port="1" />
		<edge from-layer="645" from-port="2" to-layer="647" to-port="0" />
		<edge from-layer="646" from-port="0" to-layer="647" to-port="1" />
		<edge from-layer="647" from-port="2" to-layer="648" to-port="0" />
		<edge from-layer="648" from-port="1" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="650" from-port="1" to-layer="686" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="652" to-port="0" />
		<edge from-layer="652" from-port="1" to-layer="655" to-port="0" />
		<edge from-layer="653" from-port="0" to-layer="654" to-port="0" />
		<edge from-layer="654" from-port="1" to-layer="655" to-port="1" />
		<edge from-layer="655" from-port="2" to-layer="657" to-port="0" />
		<edge from-layer="656" from-port="0" to-layer="657" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="659" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="659" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="660" to-port="0" />
		<edge from-layer="660" from-port="1" to-layer="661" to-port="1" />
		<edge from-layer="661" from-port="2" to-layer="662" to-port="0" />
		<edge from-layer="662" from-port="1" to-layer="674" to-port="0" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="0" />
		<edge from-layer="664" from-port="1" to-layer="667" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="666" to-port="0" />
		<edge from-layer="666" from-port="1" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="669" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="671" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="671" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="672" to-port="0" />
		<edge from-layer="672" from-port="1" to-layer="673" to-port="1" />
		<edge from-layer="673" from-port="2" to-layer="674" to-port="1" />
		<edge from-layer="674" from-port="2" to-layer="685" to-port="0" />
		<edge from-layer="675" from-port="0" to-layer="676" to-port="0" />
		<edge from-layer="676" from-port="1" to-layer="679" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="678" to-port="0" />
		<edge from-layer="678" from-port="1" to-layer="679" to-port="1" />
		<edge from-layer="679" from-port="2" to-layer="681" to-port="0" />
		<edge from-layer="680" from-port="0" to-layer="681" to-port="1" />
		<edge from-layer="681" from-port="2" to-layer="683" to-port="0" />
		<edge from-layer="682" from-port="0" to-layer="683" to-port="1" />
		<edge from-layer="683" from-port="2" to-layer="684" to-port="0" />
		<edge from-layer="684" from-port="1" to-layer="685" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="687" to-port="0" />
		<edge from-layer="687" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="688" from-port="0" to-layer="689" to-port="1" />
		<edge from-layer="689" from-port="2" to-layer="691" to-port="0" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="1" />
		<edge from-layer="691" from-port="2" to-layer="714" to-port="0" />
		<edge from-layer="691" from-port="2" to-layer="702" to-port="0" />
		<edge from-layer="692" from-port="0" to-layer="693" to-port="0" />
		<edge from-layer="693" from-port="1" to-layer="696" to-port="0" />
		<edge from-layer="694" from-port="0" to-layer="695" to-port="0" />
		<edge from-layer="695" from-port="1" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="697" from-port="0" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="700" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="701" to-port="0" />
		<edge from-layer="701" from-port="1" to-layer="702" to-port="1" />
		<edge from-layer="702" from-port="2" to-layer="703" to-port="0" />
		<edge from-layer="703" from-port="1" to-layer="715" to-port="0" />
		<edge from-layer="704" from-port="0" to-layer="705" to-port="0" />
		<edge from-layer="705" from-port="1" to-layer="708" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="707" to-port="0" />
		<edge from-layer="707" from-port="1" to-layer="708" to-port="1" />
		<edge from-layer="708" from-port="2" to-layer="710" to-port="0" />
		<edge from-layer="709" from-port="0" to-layer="710" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="711" from-port="0" to-layer="712" to-port="1" />
		<edge from-layer="712" from-port="2" to-layer="713" to-port="0" />
		<edge from-layer="713" from-port="1" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="715" to-port="1" />
		<edge from-layer="715" from-port="2" to-layer="726" to-port="0" />
		<edge from-layer="716" from-port="0" to-layer="717" to-port="0" />
		<edge from-layer="717" from-port="1" to-layer="720" to-port="0" />
		<edge from-layer="718" from-port="0" to-layer="719" to-port="0" />
		<edge from-layer="719" from-port="1" to-layer="720" to-port="1" />
		<edge from-layer="720" from-port="2" to-layer="722" to-port="0" />
		<edge from-layer="721" from-port="0" to-layer="722" to-port="1" />
		<edge from-layer="722" from-port="2" to-layer="724" to-port="0" />
		<edge from-layer="723" from-port="0" to-layer="724" to-port="1" />
		<edge from-layer="724" from-port="2" to-layer="725" to-port="0" />
		<edge from-layer="725" from-port="1" to-layer="726" to-port="1" />
		<edge from-layer="726" from-port="2" to-layer="727" to-port="0" />
		<edge from-layer="727" from-port="2" to-layer="755" to-port="0" />
		<edge from-layer="728" from-port="0" to-layer="729" to-port="0" />
		<edge from-layer="729" from-port="1" to-layer="732" to-port="0" />
		<edge from-layer="730" from-port="0" to-layer="731" to-port="0" />
		<edge from-layer="731" from-port="1" to-layer="732" to-port="1" />
		<edge from-layer="732" from-port="2" to-layer="734" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="734" to-port="1" />
		<edge from-layer="734" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="735" from-port="0" to-layer="736" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="737" to-port="0" />
		<edge from-layer="737" from-port="1" to-layer="738" to-port="1" />
		<edge from-layer="738" from-port="2" to-layer="739" to-port="0" />
		<edge from-layer="739" from-port="1" to-layer="740" to-port="0" />
		<edge from-layer="740" from-port="2" to-layer="744" to-port="0" />
		<edge from-layer="740" from-port="3" to-layer="741" to-port="0" />
		<edge from-layer="740" from-port="2" to-layer="743" to-port="0" />
		<edge from-layer="741" from-port="1" to-layer="746" to-port="0" />
		<edge from-layer="741" from-port="1" to-layer="750" to-port="1" />
		<edge from-layer="742" from-port="0" to-layer="743" to-port="1" />
		<edge from-layer="743" from-port="2" to-layer="744" to-port="1" />
		<edge from-layer="744" from-port="2" to-layer="749" to-port="0" />
		<edge from-layer="745" from-port="0" to-layer="749" to-port="1" />
		<edge from-layer="746" from-port="1" to-layer="749" to-port="2" />
		<edge from-layer="747" from-port="0" to-layer="749" to-port="3" />
		<edge from-layer="748" from-port="0" to-layer="749" to-port="4" />
		<edge from-layer="749" from-port="5" to-layer="750" to-port="2" />
		<edge from-layer="750" from-port="4" to-layer="752" to-port="0" />
		<edge from-layer="751" from-port="0" to-layer="752" to-port="1" />
		<edge from-layer="752" from-port="2" to-layer="753" to-port="0" />
		<edge from-layer="753" from-port="2" to-layer="754" to-port="0" />
		<edge from-layer="754" from-port="2" to-layer="755" to-port="1" />
		<edge from-layer="755" from-port="2" to-layer="757" to-port="0" />
		<edge from-layer="756" from-port="0" to-layer="757" to-port="1" />
		<edge from-layer="757" from-port="2" to-layer="758" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="760" to-port="0" />
		<edge from-layer="759" from-port="0" to-layer="760" to-port="1" />
		<edge from-layer="760" from-port="2" to-layer="761" to-port="1" />
		<edge from-layer="761" from-port="2" to-layer="979" to-port="0" />
		<edge from-layer="761" from-port="2" to-layer="780" to-port="0" />
		<edge from-layer="761" from-port="2" to-layer="773" to-port="0" />
		<edge from-layer="762" from-port="0" to-layer="949" to-port="0" />
		<edge from-layer="763" from-port="0" to-layer="767" to-port="0" />
		<edge from-layer="764" from-port="0" to-layer="766" to-port="1" />
		<edge from-layer="765" from-port="0" to-layer="766" to-port="2" />
		<edge from-layer="766" from-port="3" to-layer="767" to-port="1" />
		<edge from-layer="767" from-port="2" to-layer="768" to-port="0" />
		<edge from-layer="768" from-port="1" to-layer="770" to-port="0" />
		<edge from-layer="769" from-port="0" to-layer="770" to-port="2" />
		<edge from-layer="770" from-port="3" to-layer="1316" to-port="0" />
		<edge from-layer="770" from-port="3" to-layer="796" to-port="0" />
		<edge from-layer="771" from-port="0" to-layer="779" to-port="0" />
		<edge from-layer="772" from-port="0" to-layer="773" to-port="1" />
		<edge from-layer="773" from-port="2" to-layer="775" to-port="0" />
		<edge from-layer="774" from-port="0" to-layer="775" to-port="1" />
		<edge from-layer="775" from-port="2" to-layer="777" to-port="0" />
		<edge from-layer="776" from-port="0" to-layer="777" to-port="1" />
		<edge from-layer="777" from-port="2" to-layer="778" to-port="0" />
		<edge from-layer="778" from-port="1" to-layer="779" to-port="1" />
		<edge from-layer="779" from-port="2" to-layer="780" to-port="1" />
		<edge from-layer="780" from-port="2" to-layer="782" to-port="0" />
		<edge from-layer="781" from-port="0" to-layer="782" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="906" to-port="0" />
		<edge from-layer="782" from-port="2" to-layer="793" to-port="0" />
		<edge from-layer="782" from-port="2" to-layer="889" to-port="0" />
		<edge from-layer="782" from-port="2" to-layer="960" to-port="0" />
		<edge from-layer="783" from-port="0" to-layer="784" to-port="0" />
		<edge from-layer="784" from-port="1" to-layer="787" to-port="0" />
		<edge from-layer="785" from-port="0" to-layer="786" to-port="0" />
		<edge from-layer="786" from-port="1" to-layer="787" to-port="1" />
		<edge from-layer="787" from-port="2" to-layer="789" to-port="0" />
		<edge from-layer="788" from-port="0" to-layer="789" to-port="1" />
		<edge from-layer="789" from-port="2" to-layer="791" to-port="0" />
		<edge from-layer="790" from-port="0" to-layer="791" to-port="1" />
		<edge from-layer="791" from-port="2" to-layer="792" to-port="0" />
		<edge from-layer="792" from-port="1" to-layer="793" to-port="1" />
		<edge from-layer="793" from-port="2" to-layer="795" to-port="0" />
		<edge from-layer="794" from-port="0" to-layer="795" to-port="1" />
		<edge from-layer="795" from-port="2" to-layer="796" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="1328" to-port="0" />
		<edge from-layer="796" from-port="2" to-layer="805" to-port="0" />
		<edge from-layer="797" from-port="0" to-layer="798" to-port="0" />
		<edge from-layer="798" from-port="1" to-layer="801" to-port="0" />
		<edge from-layer="799" from-port="0" to-layer="800" to-port="0" />
		<edge from-layer="800" from-port="1" to-layer="801" to-port="1" />
		<edge from-layer="801" from-port="2" to-layer="803" to-port="0" />
		<edge from-layer="802" from-port="0" to-layer="803" to-port="1" />
		<edge from-layer="803" from-port="2" to-layer="804" to-port="0" />
		<edge from-layer="804" from-port="1" to-layer="805" to-port="1" />
		<edge from-layer="805" from-port="2" to-layer="814" to-port="0" />
		<edge from-layer="806" from-port="0" to-layer="807" to-port="0" />
		<edge from-layer="807" from-port="1" to-layer="809" to-port="0" />
		<edge from-layer="808" from-port="0" to-layer="809" to-port="1" />
		<edge from-layer="809" from-port="2" to-layer="810" to-port="1" />
		<edge from-layer="810" from-port="2" to-layer="814" to-port="1" />
		<edge from-layer="811" from-port="0" to-layer="814" to-port="2" />
		<edge from-layer="812" from-port="0" to-layer="814" to-port="3" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="4" />
		<edge from-layer="814" from-port="5" to-layer="815" to-port="0" />
		<edge from-layer="815" from-port="1" to-layer="817" to-port="0" />
		<edge from-layer="816" from-port="0" to-layer="817" to-port="1" />
		<edge from-layer="817" from-port="2" to-layer="819" to-port="0" />
		<edge from-layer="818" from-port="0" to-layer="819" to-port="2" />
		<edge from-layer="819" from-port="5" to-layer="872" to-port="0" />
		<edge from-layer="819" from-port="4" to-layer="858" to-port="0" />
		<edge from-layer="819" from-port="3" to-layer="821" to-port="0" />
		<edge from-layer="820" from-port="0" to-layer="821" to-port="1" />
		<edge from-layer="821" from-port="2" to-layer="839" to-port="0" />
		<edge from-layer="821" from-port="2" to-layer="829" to-port="0" />
		<edge from-layer="821" from-port="2" to-layer="822" to-port="0" />
		<edge from-layer="822" from-port="1" to-layer="825" to-port="0" />
		<edge from-layer="823" from-port="0" to-layer="825" to-port="1" />
		<edge from-layer="824" from-port="0" to-layer="825" to-port="2" />
		<edge from-layer="825" from-port="3" to-layer="826" to-port="0" />
		<edge from-layer="826" from-port="1" to-layer="922" to-port="0" />
		<edge from-layer="827" from-port="0" to-layer="922" to-port="1" />
		<edge from-layer="828" from-port="0" to-layer="832" to-port="0" />
		<edge from-layer="828" from-port="0" to-layer="833" to-port="1" />
		<edge from-layer="828" from-port="0" to-layer="830" to-port="2" />
		<edge from-layer="829" from-port="1" to-layer="830" to-port="0" />
		<edge from-layer="830" from-port="3" to-layer="832" to-port="1" />
		<edge from-layer="831" from-port="0" to-layer="832" to-port="2" />
		<edge from-layer="832" from-port="3" to-layer="833" to-port="0" />
		<edge from-layer="833" from-port="2" to-layer="834" to-port="0" />
		<edge from-layer="834" from-port="2" to-layer="836" to-port="0" />
		<edge from-layer="835" from-port="0" to-layer="836" to-port="1" />
		<edge from-layer="836" from-port="2" to-layer="838" to-port="0" />
		<edge from-layer="837" from-port="0" to-layer="838" to-port="1" />
		<edge from-layer="838" from-port="2" to-layer="839" to-port="1" />
		<edge from-layer="838" from-port="2" to-layer="859" to-port="1" />
		<edge from-layer="839" from-port="3" to-layer="841" to-port="0" />
		<edge from-layer="839" from-port="3" to-layer="841" to-port="1" />
		<edge from-layer="839" from-port="3" to-layer="848" to-port="0" />
		<edge from-layer="840" from-port="0" to-layer="847" to-port="0" />
		<edge from-layer="841" from-port="2" to-layer="843" to-port="0" />
		<edge from-layer="842" from-port="0" to-layer="843" to-port="1" />
		<edge from-layer="843" from-port="2" to-layer="845" to-port="0" />
		<edge from-layer="844" from-port="0" to-layer="845" to-port="1" />
		<edge from-layer="845" from-port="2" to-layer="846" to-port="0" />
		<edge from-layer="846" from-port="1" to-layer="847" to-port="1" />
		<edge from-layer="847" from-port="2" to-layer="848" to-port="1" />
		<edge from-layer="848" from-port="2" to-layer="850" to-port="0" />
		<edge from-layer="849" from-port="0" to-layer="850" to-port="1" />
		<edge from-layer="850" from-port="2" to-layer="851" to-port="0" />
		<edge from-layer="850" from-port="2" to-layer="856" to-port="0" />
		<edge from-layer="851" from-port="1" to-layer="853" to-port="0" />
		<edge from-layer="852" from-port="0" to-layer="853" to-port="2" />
		<edge from-layer="853" from-port="3" to-layer="854" to-port="0" />
		<edge from-layer="854" from-port="1" to-layer="855" to-port="0" />
		<edge from-layer="855" from-port="2" to-layer="856" to-port="1" />
		<edge from-layer="856" from-port="2" to-layer="922" to-port="2" />
		<edge from-layer="857" from-port="0" to-layer="858" to-port="1" />
		<edge from-layer="858" from-port="2" to-layer="859" to-port="0" />
		<edge from-layer="859" from-port="3" to-layer="861" to-port="0" />
		<edge from-layer="859" from-port="3" to-layer="861" to-port="1" />
		<edge from-layer="859" from-port="3" to-layer="868" to-port="0" />
		<edge from-layer="860" from-port="0" to-layer="867" to-port="0" />
		<edge from-layer="861" from-port="2" to-layer="863" to-port="0" />
		<edge from-layer="862" from-port="0" to-layer="863" to-port="1" />
		<edge from-layer="863" from-port="2" to-layer="865" to-port="0" />
		<edge from-layer="864" from-port="0" to-layer="865" to-port="1" />
		<edge from-layer="865" from-port="2" to-layer="866" to-port="0" />
		<edge from-layer="866" from-port="1" to-layer="867" to-port="1" />
		<edge from-layer="867" from-port="2" to-layer="868" to-port="1" />
		<edge from-layer="868" from-port="2" to-layer="870" to-port="0" />
		<edge from-layer="869" from-port="0" to-layer="870" to-port="1" />
		<edge from-layer="870" from-port="2" to-layer="922" to-port="3" />
		<edge from-layer="871" from-port="0" to-layer="872" to-port="1" />
		<edge from-layer="872" from-port="2" to-layer="874" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="874" to-port="1" />
		<edge from-layer="874" from-port="2" to-layer="920" to-port="0" />
		<edge from-layer="874" from-port="2" to-layer="922" to-port="4" />
		<edge from-layer="875" from-port="0" to-layer="878" to-port="0" />
		<edge from-layer="876" from-port="0" to-layer="877" to-port="0" />
		<edge from-layer="877" from-port="1" to-layer="878" to-port="1" />
		<edge from-layer="878" from-port="2" to-layer="893" to-port="0" />
		<edge from-layer="879" from-port="0" to-layer="880" to-port="0" />
		<edge from-layer="880" from-port="1" to-layer="883" to-port="0" />
		<edge from-layer="881" from-port="0" to-layer="882" to-port="0" />
		<edge from-layer="882" from-port="1" to-layer="883" to-port="1" />
		<edge from-layer="883" from-port="2" to-layer="885" to-port="0" />
		<edge from-layer="884" from-port="0" to-layer="885" to-port="1" />
		<edge from-layer="885" from-port="2" to-layer="887" to-port="0" />
		<edge from-layer="886" from-port="0" to-layer="887" to-port="1" />
		<edge from-layer="887" from-port="2" to-layer="888" to-port="0" />
		<edge from-layer="888" from-port="1" to-layer="889" to-port="1" />
		<edge from-layer="889" from-port="2" to-layer="891" to-port="0" />
		<edge from-layer="890" from-port="0" to-layer="891" to-port="1" />
		<edge from-layer="891" from-port="2" to-layer="892" to-port="0" />
		<edge from-layer="892" from-port="1" to-layer="893" to-port="1" />
		<edge from-layer="893" from-port="2" to-layer="895" to-port="0" />
		<edge from-layer="894" from-port="0" to-layer="895" to-port="1" />
		<edge from-layer="895" from-port="2" to-layer="922" to-port="5" />
		<edge from-layer="896" from-port="0" to-layer="897" to-port="0" />
		<edge from-layer="897" from-port="1" to-layer="900" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="899" to-port="0" />
		<edge from-layer="899" from-port="1" to-layer="900" to-port="1" />
		<edge from-layer="900" from-port="2" to-layer="902" to-port="0" />
		<edge from-layer="901" from-port="0" to-layer="902" to-port="1" />
		<edge from-layer="902" from-port="2" to-layer="904" to-port="0" />
		<edge from-layer="903" from-port="0" to-layer="904" to-port="1" />
		<edge from-layer="904" from-port="2" to-layer="905" to-port="0" />
		<edge from-layer="905" from-port="1" to-layer="906" to-port="1" />
		<edge from-layer="906" from-port="2" to-layer="907" to-port="0" />
		<edge from-layer="907" from-port="1" to-layer="909" to-port="0" />
		<edge from-layer="908" from-port="0" to-layer="909" to-port="1" />
		<edge from-layer="909" from-port="2" to-layer="922" to-port="6" />
		<edge from-layer="910" from-port="0" to-layer="915" to-port="0" />
		<edge from-layer="911" from-port="0" to-layer="914" to-port="1" />
		<edge from-layer="912" from-port="0" to-layer="914" to-port="2" />
		<edge from-layer="913" from-port="0" to-layer="914" to-port="3" />
		<edge from-layer="914" from-port="4" to-layer="915" to-port="1" />
		<edge from-layer="915" from-port="2" to-layer="916" to-port="0" />
		<edge from-layer="916" from-port="1" to-layer="918" to-port="0" />
		<edge from-layer="917" from-port="0" to-layer="918" to-port="2" />
		<edge from-layer="918" from-port="3" to-layer="922" to-port="7" />
		<edge from-layer="918" from-port="3" to-layer="1149" to-port="0" />
		<edge from-layer="919" from-port="0" to-layer="921" to-port="0" />
		<edge from-layer="920" from-port="1" to-layer="930" to-port="0" />
		<edge from-layer="920" from-port="1" to-layer="921" to-port="1" />
		<edge from-layer="920" from-port="1" to-layer="934" to-port="1" />
		<edge from-layer="921" from-port="2" to-layer="922" to-port="8" />
		<edge from-layer="922" from-port="9" to-layer="924" to-port="0" />
		<edge from-layer="922" from-port="10" to-layer="926" to-port="0" />
		<edge from-layer="923" from-port="0" to-layer="924" to-port="1" />
		<edge from-layer="924" from-port="2" to-layer="927" to-port="0" />
		<edge from-layer="925" from-port="0" to-layer="926" to-port="1" />
		<edge from-layer="926" from-port="2" to-layer="927" to-port="1" />
		<edge from-layer="927" from-port="2" to-layer="1148" to-port="0" />
		<edge from-layer="927" from-port="2" to-layer="933" to-port="0" />
		<edge from-layer="928" from-port="0" to-layer="933" to-port="1" />
		<edge from-layer="929" from-port="0" to-layer="930" to-port="1" />
		<edge from-layer="930" from-port="2" to-layer="1148" to-port="1" />
		<edge from-layer="930" from-port="2" to-layer="933" to-port="2" />
		<edge from-layer="931" from-port="0" to-layer="933" to-port="3" />
		<edge from-layer="932" from-port="0" to-layer="933" to-port="4" />
		<edge from-layer="933" from-port="5" to-layer="934" to-port="0" />
		<edge from-layer="934" from-port="2" to-layer="936" to-port="0" />
		<edge from-layer="935" from-port="0" to-layer="936" to-port="1" />
		<edge from-layer="936" from-port="2" to-layer="938" to-port="0" />
		<edge from-layer="937" from-port="0" to-layer="938" to-port="1" />
		<edge from-layer="938" from-port="2" to-layer="941" to-port="0" />
		<edge from-layer="938" from-port="2" to-layer="948" to-port="0" />
		<edge from-layer="939" from-port="0" to-layer="947" to-port="0" />
		<edge from-layer="940" from-port="0" to-layer="941" to-port="1" />
		<edge from-layer="941" from-port="2" to-layer="943" to-port="0" />
		<edge from-layer="942" from-port="0" to-layer="943" to-port="1" />
		<edge from-layer="943" from-port="2" to-layer="945" to-port="0" />
		<edge from-layer="944" from-port="0" to-layer="945" to-port="1" />
		<edge from-layer="945" from-port="2" to-layer="946" to-port="0" />
		<edge from-layer="946" from-port="1" to-layer="947" to-port="1" />
		<edge from-layer="947" from-port="2" to-layer="948" to-port="1" />
		<edge from-layer="948" from-port="2" to-layer="949" to-port="1" />
		<edge from-layer="949" from-port="2" to-layer="966" to-port="0" />
		<edge from-layer="950" from-port="0" to-layer="951" to-port="0" />
		<edge from-layer="951" from-port="1" to-layer="954" to-port="0" />
		<edge from-layer="952" from-port="0" to-layer="953" to-port="0" />
		<edge from-layer="953" from-port="1" to-layer="954" to-port="1" />
		<edge from-layer="954" from-port="2" to-layer="956" to-port="0" />
		<edge from-layer="955" from-port="0" to-layer="956" to-port="1" />
		<edge from-layer="956" from-port="2" to-layer="958" to-port="0" />
		<edge from-layer="957" from-port="0" to-layer="958" to-port="1" />
		<edge from-layer="958" from-port="2" to-layer="959" to-port="0" />
		<edge from-layer="959" from-port="1" to-layer="960" to-port="1" />
		<edge from-layer="960" from-port="2" to-layer="962" to-port="0" />
		<edge from-layer="961" from-port="0" to-layer="962" to-port="1" />
		<edge from-layer="962" from-port="2" to-layer="964" to-port="0" />
		<edge from-layer="963" from-port="0" to-layer="964" to-port="1" />
		<edge from-layer="964" from-port="2" to-layer="965" to-port="0" />
		<edge from-layer="965" from-port="1" to-layer="966" to-port="1" />
		<edge from-layer="966" from-port="2" to-layer="967" to-port="0" />
		<edge from-layer="967" from-port="2" to-layer="978" to-port="0" />
		<edge from-layer="968" from-port="0" to-layer="969" to-port="0" />
		<edge from-layer="969" from-port="1" to-layer="972" to-port="0" />
		<edge from-layer="970" from-port="0" to-layer="971" to-port="0" />
		<edge from-layer="971" from-port="1" to-layer="972" to-port="1" />
		<edge from-layer="972" from-port="2" to-layer="974" to-port="0" />
		<edge from-layer="973" from-port="0" to-layer="974" to-port="1" />
		<edge from-layer="974" from-port="2" to-layer="976" to-port="0" />
		<edge from-layer="975" from-port="0" to-layer="976" to-port="1" />
		<edge from-layer="976" from-port="2" to-layer="977" to-port="0" />
		<edge from-layer="977" from-port="1" to-layer="978" to-port="1" />
		<edge from-layer="978" from-port="2" to-layer="979" to-port="1" />
		<edge from-layer="979" from-port="2" to-layer="989" to-port="0" />
		<edge from-layer="979" from-port="2" to-layer="982" to-port="0" />
		<edge from-layer="979" from-port="2" to-layer="1116" to-port="0" />
		<edge from-layer="980" from-port="0" to-layer="988" to-port="0" />
		<edge from-layer="981" from-port="0" to-layer="982" to-port="1" />
		<edge from-layer="982" from-port="2" to-layer="984" to-port="0" />
		<edge from-layer="983" from-port="0" to-layer="984" to-port="1" />
		<edge from-layer="984" from-port="2" to-layer="986" to-port="0" />
		<edge from-layer="985" from-port="0" to-layer="986" to-port="1" />
		<edge from-layer="986" from-port="2" to-layer="987" to-port="0" />
		<edge from-layer="987" from-port="1" to-layer="988" to-port="1" />
		<edge from-layer="988" from-port="2" to-layer="989" to-port="1" />
		<edge from-layer="989" from-port="2" to-layer="991" to-port="0" />
		<edge from-layer="990" from-port="0" to-layer="991" to-port="1" />
		<edge from-layer="991" from-port="2" to-layer="993" to-port="0" />
		<edge from-layer="992" from-port="0" to-layer="993" to-port="1" />
		<edge from-layer="993" from-port="2" to-layer="1016" to-port="0" />
		<edge from-layer="993" from-port="2" to-layer="1028" to-port="0" />
		<edge from-layer="993" from-port="2" to-layer="1093" to-port="0" />
		<edge from-layer="993" from-port="2" to-layer="1044" to-port="0" />
		<edge from-layer="993" from-port="2" to-layer="1004" to-port="0" />
		<edge from-layer="994" from-port="0" to-layer="995" to-port="0" />
		<edge from-layer="995" from-port="1" to-layer="998" to-port="0" />
		<edge from-layer="996" from-port="0" to-layer="997" to-port="0" />
		<edge from-layer="997" from-port="1" to-layer="998" to-port="1" />
		<edge from-layer="998" from-port="2" to-layer="1000" to-port="0" />
		<edge from-layer="999" from-port="0" to-layer="1000" to-port="1" />
		<edge from-layer="1000" from-port="2" to-layer="1002" to-port="0" />
		<edge from-layer="1001" from-port="0" to-layer="1002" to-port="1" />
		<edge from-layer="1002" from-port="2" to-layer="1003" to-port="0" />
		<edge from-layer="1003" from-port="1" to-layer="1004" to-port="1" />
		<edge from-layer="1004" from-port="2" to-layer="1005" to-port="0" />
		<edge from-layer="1005" from-port="1" to-layer="1041" to-port="0" />
		<edge from-layer="1006" from-port="0" to-layer="1007" to-port="0" />
		<edge from-layer="1007" from-port="1" to-layer="1010" to-port="0" />
		<edge from-layer="1008" from-port="0" to-layer="1009" to-port="0" />
		<edge from-layer="1009" from-port="1" to-layer="1010" to-port="1" />
		<edge from-layer="1010" from-port="2" to-layer="1012" to-port="0" />
		<edge from-layer="1011" from-port="0" to-layer="1012" to-port="1" />
		<edge from-layer="1012" from-port="2" to-layer="1014" to-port="0" />
		<edge from-layer="1013" from-port="0" to-layer="1014" to-port="1" />
		<edge from-layer="1014" from-port="2" to-layer="1015" to-port="0" />
		<edge from-layer="1015" from-port="1" to-layer="1016" to-port="1" />
		<edge from-layer="1016" from-port="2" to-layer="1017" to-port="0" />
		<edge from-layer="1017" from-port="1" to-layer="1029" to-port="0" />
		<edge from-layer="1018" from-port="0" to-layer="1019" to-port="0" />
		<edge from-layer="1019" from-port="1" to-layer="1022" to-port="0" />
		<edge from-layer="1020" from-port="0" to-layer="1021" to-port="0" />
		<edge from-layer="1021" from-port="1" to-layer="1022" to-port="1" />
		<edge from-layer="1022" from-port="2" to-layer="1024" to-port="0" />
		<edge from-layer="1023" from-port="0" to-layer="1024" to-port="1" />
		<edge from-layer="1024" from-port="2" to-layer="1026" to-port="0" />
		<edge from-layer="1025" from-port="0" to-layer="1026" to-port="1" />
		<edge from-layer="1026" from-port="2" to-layer="1027" to-port="0" />
		<edge from-layer="1027" from-port="1" to-layer="1028" to-port="1" />
		<edge from-layer="1028" from-port="2" to-layer="1029" to-port="1" />
		<edge from-layer="1029" from-port="2" to-layer="1040" to-port="0" />
		<edge from-layer="1030" from-port="0" to-layer="1031" to-port="0" />
		<edge from-layer="1031" from-port="1" to-layer="1034" to-port="0" />
		<edge from-layer="1032" from-port="0" to-layer="1033" to-port="0" />
		<edge from-layer="1033" from-port="1" to-layer="1034" to-port="1" />
		<edge from-layer="1034" from-port="2" to-layer="1036" to-port="0" />
		<edge from-layer="1035" from-port="0" to-layer="1036" to-port="1" />
		<edge from-layer="1036" from-port="2" to-layer="1038" to-port="0" />
		<edge from-layer="1037" from-port="0" to-layer="1038" to-port="1" />
		<edge from-layer="1038" from-port="2" to-layer="1039" to-port="0" />
		<edge from-layer="1039" from-port="1" to-layer="1040" to-port="1" />
		<edge from-layer="1040" from-port="2" to-layer="1041" to-port="1" />
		<edge from-layer="1041" from-port="2" to-layer="1042" to-port="0" />
		<edge from-layer="1042" from-port="2" to-layer="1113" to-port="0" />
		<edge from-layer="1043" from-port="0" to-layer="1044" to-port="1" />
		<edge from-layer="1044" from-port="2" to-layer="1046" to-port="0" />
		<edge from-layer="1045" from-port="0" to-layer="1046" to-port="1" />
		<edge from-layer="1046" from-port="2" to-layer="1057" to-port="0" />
		<edge from-layer="1046" from-port="2" to-layer="1069" to-port="0" />
		<edge from-layer="1047" from-port="0" to-layer="1048" to-port="0" />
		<edge from-layer="1048" from-port="1" to-layer="1051" to-port="0" />
		<edge from-layer="1049" from-port="0" to-layer="1050" to-port="0" />
		<edge from-layer="1050" from-port="1" to-layer="1051" to-port="1" />
		<edge from-layer="1051" from-port="2" to-layer="1053" to-port="0" />
		<edge from-layer="1052" from-port="0" to-layer="1053" to-port="1" />
		<edge from-layer="1053" from-port="2" to-layer="1055" to-port="0" />
		<edge from-layer="1054" from-port="0" to-layer="1055" to-port="1" />
		<edge from-layer="1055" from-port="2" to-layer="1056" to-port="0" />
		<edge from-layer="1056" from-port="1" to-layer="1057" to-port="1" />
		<edge from-layer="1057" from-port="2" to-layer="1058" to-port="0" />
		<edge from-layer="1058" from-port="1" to-layer="1070" to-port="0" />
		<edge from-layer="1059" from-port="0" to-layer="1060" to-port="0" />
		<edge from-layer="1060" from-port="1" to-layer="1063" to-port="0" />
		<edge from-layer="1061" from-port="0" to-layer="1062" to-port="0" />
		<edge from-layer="1062" from-port="1" to-layer="1063" to-port="1" />
		<edge from-layer="1063" from-port="2" to-layer="1065" to-port="0" />
		<edge from-layer="1064" from-port="0" to-layer="1065" to-port="1" />
		<edge from-layer="1065" from-port="2" to-layer="1067" to-port="0" />
		<edge from-layer="1066" from-port="0" to-layer="1067" to-port="1" />
		<edge from-layer="1067" from-port="2" to-layer="1068" to-port="0" />
		<edge from-layer="1068" from-port="1" to-layer="1069" to-port="1" />
		<edge from-layer="1069" from-port="2" to-layer="1070" to-port="1" />
		<edge from-layer="1070" from-port="2" to-layer="1081" to-port="0" />
		<edge from-layer="1071" from-port="0" to-layer="1072" to-port="0" />
		<edge from-layer="1072" from-port="1" to-layer="1075" to-port="0" />
		<edge from-layer="1073" from-port="0" to-layer="1074" to-port="0" />
		<edge from-layer="1074" from-port="1" to-layer="1075" to-port="1" />
		<edge from-layer="1075" from-port="2" to-layer="1077" to-port="0" />
		<edge from-layer="1076" from-port="0" to-layer="1077" to-port="1" />
		<edge from-layer="1077" from-port="2" to-layer="1079" to-port="0" />
		<edge from-layer="1078" from-port="0" to-layer="1079" to-port="1" />
		<edge from-layer="1079" from-port="2" to-layer="1080" to-port="0" />
		<edge from-layer="1080" from-port="1" to-layer="1081" to-port="1" />
		<edge from-layer="1081" from-port="2" to-layer="1082" to-port="0" />
		<edge from-layer="1082" from-port="2" to-layer="1110" to-port="0" />
		<edge from-layer="1083" from-port="0" to-layer="1084" to-port="0" />
		<edge from-layer="1084" from-port="1" to-layer="1087" to-port="0" />
		<edge from-layer="1085" from-port="0" to-layer="1086" to-port="0" />
		<edge from-layer="1086" from-port="1" to-layer="1087" to-port="1" />
		<edge from-layer="1087" from-port="2" to-layer="1089" to-port="0" />
		<edge from-layer="1088" from-port="0" to-layer="1089" to-port="1" />
		<edge from-layer="1089" from-port="2" to-layer="1091" to-port="0" />
		<edge from-layer="1090" from-port="0" to-layer="1091" to-port="1" />
		<edge from-layer="1091" from-port="2" to-layer="1092" to-port="0" />
		<edge from-layer="1092" from-port="1" to-layer="1093" to-port="1" />
		<edge from-layer="1093" from-port="2" to-layer="1094" to-port="0" />
		<edge from-layer="1094" from-port="1" to-layer="1095" to-port="0" />
		<edge from-layer="1095" from-port="3" to-layer="1096" to-port="0" />
		<edge from-layer="1095" from-port="2" to-layer="1098" to-port="0" />
		<edge from-layer="1095" from-port="2" to-layer="1099" to-port="0" />
		<edge from-layer="1096" from-port="1" to-layer="1105" to-port="1" />
		<edge from-layer="1096" from-port="1" to-layer="1101" to-port="0" />
		<edge from-layer="1097" from-port="0" to-layer="1098" to-port="1" />
		<edge from-layer="1098" from-port="2" to-layer="1099" to-port="1" />
		<edge from-layer="1099" from-port="2" to-layer="1104" to-port="0" />
		<edge from-layer="1100" from-port="0" to-layer="1104" to-port="1" />
		<edge from-layer="1101" from-port="1" to-layer="1104" to-port="2" />
		<edge from-layer="1102" from-port="0" to-layer="1104" to-port="3" />
		<edge from-layer="1103" from-port="0" to-layer="1104" to-port="4" />
		<edge from-layer="1104" from-port="5" to-layer="1105" to-port="2" />
		<edge from-layer="1105" from-port="4" to-layer="1107" to-port="0" />
		<edge from-layer="1106" from-port="0" to-layer="1107" to-port="1" />
		<edge from-layer="1107" from-port="2" to-layer="1108" to-port="0" />
		<edge from-layer="1108" from-port="2" to-layer="1109" to-port="0" />
		<edge from-layer="1109" from-port="2" to-layer="1110" to-port="1" />
		<edge from-layer="1110" from-port="2" to-layer="1112" to-port="0" />
		<edge from-layer="1111" from-port="0" to-layer="1112" to-port="1" />
		<edge from-layer="1112" from-port="2" to-layer="1113" to-port="1" />
		<edge from-layer="1113" from-port="2" to-layer="1115" to-port="0" />
		<edge from-layer="1114" from-port="0" to-layer="1115" to-port="1" />
		<edge from-layer="1115" from-port="2" to-layer="1116" to-port="1" />
		<edge from-layer="1116" from-port="2" to-layer="1536" to-port="0" />
		<edge from-layer="1116" from-port="2" to-layer="1126" to-port="0" />
		<edge from-layer="1116" from-port="2" to-layer="1119" to-port="0" />
		<edge from-layer="1117" from-port="0" to-layer="1125" to-port="0" />
		<edge from-layer="1118" from-port="0" to-layer="1119" to-port="1" />
		<edge from-layer="1119" from-port="2" to-layer="1121" to-port="0" />
		<edge from-layer="1120" from-port="0" to-layer="1121" to-port="1" />
		<edge from-layer="1121" from-port="2" to-layer="1123" to-port="0" />
		<edge from-layer="1122" from-port="0" to-layer="1123" to-port="1" />
		<edge from-layer="1123" from-port="2" to-layer="1124" to-port="0" />
		<edge from-layer="1124" from-port="1" to-layer="1125" to-port="1" />
		<edge from-layer="1125" from-port="2" to-layer="1126" to-port="1" />
		<edge from-layer="1126" from-port="2" to-layer="1128" to-port="0" />
		<edge from-layer="1127" from-port="0" to-layer="1128" to-port="1" />
		<edge from-layer="1128" from-port="2" to-layer="1365" to-port="0" />
		<edge from-layer="1128" from-port="2" to-layer="1139" to-port="0" />
		<edge from-layer="1128" from-port="2" to-layer="1182" to-port="0" />
		<edge from-layer="1129" from-port="0" to-layer="1130" to-port="0" />
		<edge from-layer="1130" from-port="1" to-layer="1133" to-port="0" />
		<edge from-layer="1131" from-port="0" to-layer="1132" to-port="0" />
		<edge from-layer="1132" from-port="1" to-layer="1133" to-port="1" />
		<edge from-layer="1133" from-port="2" to-layer="1135" to-port="0" />
		<edge from-layer="1134" from-port="0" to-layer="1135" to-port="1" />
		<edge from-layer="1135" from-port="2" to-layer="1137" to-port="0" />
		<edge from-layer="1136" from-port="0" to-layer="1137" to-port="1" />
		<edge from-layer="1137" from-port="2" to-layer="1138" to-port="0" />
		<edge from-layer="1138" from-port="1" to-layer="1139" to-port="1" />
		<edge from-layer="1139" from-port="2" to-layer="1141" to-port="0" />
		<edge from-layer="1140" from-port="0" to-layer="1141" to-port="1" />
		<edge from-layer="1141" from-port="2" to-layer="1143" to-port="0" />
		<edge from-layer="1142" from-port="0" to-layer="1143" to-port="1" />
		<edge from-layer="1143" from-port="2" to-layer="1144" to-port="1" />
		<edge from-layer="1144" from-port="2" to-layer="1702" to-port="0" />
		<edge from-layer="1144" from-port="2" to-layer="1442" to-port="0" />
		<edge from-layer="1145" from-port="0" to-layer="1148" to-port="2" />
		<edge from-layer="1146" from-port="0" to-layer="1148" to-port="3" />
		<edge from-layer="1147" from-port="0" to-layer="1148" to-port="4" />
		<edge from-layer="1148" from-port="5" to-layer="1150" to-port="0" />
		<edge from-layer="1149" from-port="1" to-layer="1150" to-port="1" />
		<edge from-layer="1150" from-port="2" to-layer="1701" to-port="0" />
		<edge from-layer="1151" from-port="0" to-layer="1154" to-port="2" />
		<edge from-layer="1152" from-port="0" to-layer="1154" to-port="3" />
		<edge from-layer="1153" from-port="0" to-layer="1154" to-port="4" />
		<edge from-layer="1154" from-port="5" to-layer="1156" to-port="0" />
		<edge from-layer="1155" from-port="1" to-layer="1156" to-port="1" />
		<edge from-layer="1156" from-port="2" to-layer="1700" to-port="0" />
		<edge from-layer="1157" from-port="0" to-layer="1160" to-port="2" />
		<edge from-layer="1158" from-port="0" to-layer="1160" to-port="3" />
		<edge from-layer="1159" from-port="0" to-layer="1160" to-port="4" />
		<edge from-layer="1160" from-port="5" to-layer="1162" to-port="0" />
		<edge from-layer="1161" from-port="1" to-layer="1162" to-port="1" />
		<edge from-layer="1162" from-port="2" to-layer="1699" to-port="0" />
		<edge from-layer="1163" from-port="0" to-layer="1168" to-port="0" />
		<edge from-layer="1164" from-port="0" to-layer="1167" to-port="1" />
		<edge from-layer="1165" from-port="0" to-layer="1167" to-port="2" />
		<edge from-layer="1166" from-port="0" to-layer="1167" to-port="3" />
		<edge from-layer="1167" from-port="4" to-layer="1168" to-port="1" />
		<edge from-layer="1168" from-port="2" to-layer="1169" to-port="0" />
		<edge from-layer="1169" from-port="1" to-layer="1171" to-port="0" />
		<edge from-layer="1170" from-port="0" to-layer="1171" to-port="2" />
		<edge from-layer="1171" from-port="3" to-layer="1430" to-port="0" />
		<edge from-layer="1171" from-port="3" to-layer="1315" to-port="0" />
		<edge from-layer="1172" from-port="0" to-layer="1173" to-port="0" />
		<edge from-layer="1173" from-port="1" to-layer="1176" to-port="0" />
		<edge from-layer="1174" from-port="0" to-layer="1175" to-port="0" />
		<edge from-layer="1175" from-port="1" to-layer="1176" to-port="1" />
		<edge from-layer="1176" from-port="2" to-layer="1178" to-port="0" />
		<edge from-layer="1177" from-port="0" to-layer="1178" to-port="1" />
		<edge from-layer="1178" from-port="2" to-layer="1180" to-port="0" />
		<edge from-layer="1179" from-port="0" to-layer="1180" to-port="1" />
		<edge from-layer="1180" from-port="2" to-layer="1181" to-port="0" />
		<edge from-layer="1181" from-port="1" to-layer="1182" to-port="1" />
		<edge from-layer="1182" from-port="2" to-layer="1184" to-port="0" />
		<edge from-layer="1183" from-port="0" to-layer="1184" to-port="1" />
		<edge from-layer="1184" from-port="2" to-layer="1194" to-port="0" />
		<edge from-layer="1184" from-port="2" to-layer="1187" to-port="0" />
		<edge from-layer="1185" from-port="0" to-layer="1193" to-port="0" />
		<edge from-layer="1186" from-port="0" to-layer="1187" to-port="1" />
		<edge from-layer="1187" from-port="2" to-layer="1189" to-port="0" />
		<edge from-layer="1188" from-port="0" to-layer="1189" to-port="1" />
		<edge from-layer="1189" from-port="2" to-layer="1191" to-port="0" />
		<edge from-layer="1190" from-port="0" to-layer="1191" to-port="1" />
		<edge from-layer="1191" from-port="2" to-layer="1192" to-port="0" />
		<edge from-layer="1192" from-port="1" to-layer="1193" to-port="1" />
		<edge from-layer="1193" from-port="2" to-layer="1194" to-port="1" />
		<edge from-layer="1194" from-port="2" to-layer="1196" to-port="0" />
		<edge from-layer="1195" from-port="0" to-layer="1196" to-port="1" />
		<edge from-layer="1196" from-port="2" to-layer="1198" to-port="0" />
		<edge from-layer="1197" from-port="0" to-layer="1198" to-port="1" />
		<edge from-layer="1198" from-port="2" to-layer="1313" to-port="0" />
		<edge from-layer="1198" from-port="2" to-layer="1203" to-port="0" />
		<edge from-layer="1199" from-port="0" to-layer="1203" to-port="1" />
		<edge from-layer="1200" from-port="0" to-layer="1203" to-port="2" />
		<edge from-layer="1201" from-port="0" to-layer="1203" to-port="3" />
		<edge from-layer="1202" from-port="0" to-layer="1203" to-port="4" />
		<edge from-layer="1203" from-port="5" to-layer="1290" to-port="0" />
		<edge from-layer="1203" from-port="5" to-layer="1295" to-port="0" />
		<edge from-layer="1203" from-port="5" to-layer="1303" to-port="0" />
		<edge from-layer="1204" from-port="0" to-layer="1209" to-port="0" />
		<edge from-layer="1205" from-port="0" to-layer="1208" to-port="0" />
		<edge from-layer="1206" from-port="0" to-layer="1208" to-port="2" />
		<edge from-layer="1207" from-port="0" to-layer="1208" to-port="3" />
		<edge from-layer="1208" from-port="4" to-layer="1209" to-port="1" />
		<edge from-layer="1209" from-port="2" to-layer="1217" to-port="0" />
		<edge from-layer="1210" from-port="0" to-layer="1214" to-port="1" />
		<edge from-layer="1211" from-port="0" to-layer="1214" to-port="2" />
		<edge from-layer="1212" from-port="0" to-layer="1214" to-port="3" />
		<edge from-layer="1213" from-port="0" to-layer="1214" to-port="4" />
		<edge from-layer="1214" from-port="5" to-layer="1215" to-port="0" />
		<edge from-layer="1215" from-port="2" to-layer="1216" to-port="0" />
		<edge from-layer="1216" from-port="1" to-layer="1217" to-port="1" />
		<edge from-layer="1217" from-port="2" to-layer="1219" to-port="0" />
		<edge from-layer="1218" from-port="0" to-layer="1219" to-port="1" />
		<edge from-layer="1219" from-port="2" to-layer="1263" to-port="0" />
		<edge from-layer="1219" from-port="2" to-layer="1221" to-port="0" />
		<edge from-layer="1219" from-port="2" to-layer="1240" to-port="0" />
		<edge from-layer="1219" from-port="2" to-layer="1225" to-port="0" />
		<edge from-layer="1220" from-port="0" to-layer="1269" to-port="1" />
		<edge from-layer="1220" from-port="0" to-layer="1269" to-port="2" />
		<edge from-layer="1220" from-port="0" to-layer="1240" to-port="2" />
		<edge from-layer="1220" from-port="0" to-layer="1460" to-port="1" />
		<edge from-layer="1220" from-port="0" to-layer="1221" to-port="1" />
		<edge from-layer="1220" from-port="0" to-layer="1274" to-port="2" />
		<edge from-layer="1220" from-port="0" to-layer="1221" to-port="2" />
		<edge from-layer="1220" from-port="0" to-layer="1453" to-port="1" />
		<edge from-layer="1221" from-port="3" to-layer="1246" to-port="0" />
		<edge from-layer="1221" from-port="3" to-layer="1223" to-port="0" />
		<edge from-layer="1222" from-port="0" to-layer="1223" to-port="1" />
		<edge from-layer="1223" from-port="2" to-layer="1251" to-port="0" />
		<edge from-layer="1224" from-port="0" to-layer="1231" to-port="0" />
		<edge from-layer="1224" from-port="0" to-layer="1229" to-port="1" />
		<edge from-layer="1225" from-port="1" to-layer="1265" to-port="0" />
		<edge from-layer="1225" from-port="1" to-layer="1268" to-port="1" />
		<edge from-layer="1225" from-port="1" to-layer="1273" to-port="1" />
		<edge from-layer="1225" from-port="1" to-layer="1228" to-port="0" />
		<edge from-layer="1226" from-port="0" to-layer="1228" to-port="1" />
		<edge from-layer="1227" from-port="0" to-layer="1228" to-port="2" />
		<edge from-layer="1228" from-port="3" to-layer="1286" to-port="1" />
		<edge from-layer="1228" from-port="3" to-layer="1252" to-port="1" />
		<edge from-layer="1228" from-port="3" to-layer="1229" to-port="0" />
		<edge from-layer="1228" from-port="3" to-layer="1232" to-port="1" />
		<edge from-layer="1229" from-port="2" to-layer="1231" to-port="1" />
		<edge from-layer="1230" from-port="0" to-layer="1231" to-port="2" />
		<edge from-layer="1231" from-port="3" to-layer="1232" to-port="0" />
		<edge from-layer="1232" from-port="2" to-layer="1259" to-port="0" />
		<edge from-layer="1232" from-port="2" to-layer="1237" to-port="0" />
		<edge from-layer="1233" from-port="0" to-layer="1237" to-port="1" />
		<edge from-layer="1233" from-port="0" to-layer="1246" to-port="1" />
		<edge from-layer="1234" from-port="0" to-layer="1237" to-port="2" />
		<edge from-layer="1234" from-port="0" to-layer="1246" to-port="2" />
		<edge from-layer="1235" from-port="0" to-layer="1246" to-port="3" />
		<edge from-layer="1235" from-port="0" to-layer="1237" to-port="3" />
		<edge from-layer="1236" from-port="0" to-layer="1246" to-port="4" />
		<edge from-layer="1236" from-port="0" to-layer="1237" to-port="4" />
		<edge from-layer="1237" from-port="5" to-layer="1239" to-port="0" />
		<edge from-layer="1238" from-port="0" to-layer="1239" to-port="1" />
		<edge from-layer="1239" from-port="2" to-layer="1251" to-port="1" />
		<edge from-layer="1240" from-port="3" to-layer="1245" to-port="0" />
		<edge from-layer="1241" from-port="0" to-layer="1245" to-port="1" />
		<edge from-layer="1242" from-port="0" to-layer="1245" to-port="2" />
		<edge from-layer="1243" from-port="0" to-layer="1245" to-port="3" />
		<edge from-layer="1244" from-port="0" to-layer="1245" to-port="4" />
		<edge from-layer="1245" from-port="5" to-layer="1248" to-port="0" />
		<edge from-layer="1246" from-port="5" to-layer="1247" to-port="0" />
		<edge from-layer="1247" from-port="1" to-layer="1248" to-port="1" />
		<edge from-layer="1248" from-port="2" to-layer="1250" to-port="0" />
		<edge from-layer="1249" from-port="0" to-layer="1250" to-port="1" />
		<edge from-layer="1250" from-port="2" to-layer="1251" to-port="2" />
		<edge from-layer="1251" from-port="3" to-layer="1252" to-port="0" />
		<edge from-layer="1252" from-port="2" to-layer="1280" to-port="0" />
		<edge from-layer="1252" from-port="2" to-layer="1254" to-port="0" />
		<edge from-layer="1253" from-port="0" to-layer="1254" to-port="1" />
		<edge from-layer="1254" from-port="2" to-layer="1272" to-port="2" />
		<edge from-layer="1254" from-port="2" to-layer="1285" to-port="0" />
		<edge from-layer="1255" from-port="0" to-layer="1280" to-port="1" />
		<edge from-layer="1255" from-port="0" to-layer="1259" to-port="1" />
		<edge from-layer="1256" from-port="0" to-layer="1280" to-port="2" />
		<edge from-layer="1256" from-port="0" to-layer="1259" to-port="2" />
		<edge from-layer="1257" from-port="0" to-layer="1280" to-port="3" />
		<edge from-layer="1257" from-port="0" to-layer="1259" to-port="3" />
		<edge from-layer="1258" from-port="0" to-layer="1259" to-port="4" />
		<edge from-layer="1258" from-port="0" to-layer="1280" to-port="4" />
		<edge from-layer="1259" from-port="5" to-layer="1261" to-port="0" />
		<edge from-layer="1260" from-port="0" to-layer="1261" to-port="1" />
		<edge from-layer="1261" from-port="2" to-layer="1285" to-port="1" />
		<edge from-layer="1262" from-port="0" to-layer="1263" to-port="1" />
		<edge from-layer="1263" from-port="2" to-layer="1272" to-port="0" />
		<edge from-layer="1264" from-port="0" to-layer="1267" to-port="0" />
		<edge from-layer="1264" from-port="0" to-layer="1265" to-port="1" />
		<edge from-layer="1265" from-port="2" to-layer="1267" to-port="1" />
		<edge from-layer="1266" from-port="0" to-layer="1267" to-port="2" />
		<edge from-layer="1267" from-port="3" to-layer="1268" to-port="0" />
		<edge from-layer="1268" from-port="2" to-layer="1269" to-port="0" />
		<edge from-layer="1269" from-port="3" to-layer="1271" to-port="0" />
		<edge from-layer="1270" from-port="0" to-layer="1271" to-port="1" />
		<edge from-layer="1271" from-port="2" to-layer="1272" to-port="1" />
		<edge from-layer="1272" from-port="3" to-layer="1273" to-port="0" />
		<edge from-layer="1273" from-port="2" to-layer="1274" to-port="0" />
		<edge from-layer="1274" from-port="3" to-layer="1279" to-port="0" />
		<edge from-layer="1275" from-port="0" to-layer="1279" to-port="1" />
		<edge from-layer="1276" from-port="0" to-layer="1279" to-port="2" />
		<edge from-layer="1277" from-port="0" to-layer="1279" to-port="3" />
		<edge from-layer="1278" from-port="0" to-layer="1279" to-port="4" />
		<edge from-layer="1279" from-port="5" to-layer="1282" to-port="0" />
		<edge from-layer="1280" from-port="5" to-layer="1281" to-port="0" />
		<edge from-layer="1281" from-port="1" to-layer="1282" to-port="1" />
		<edge from-layer="1282" from-port="2" to-layer="1284" to-port="0" />
		<edge from-layer="1283" from-port="0" to-layer="1284" to-port="1" />
		<edge from-layer="1284" from-port="2" to-layer="1285" to-port="2" />
		<edge from-layer="1285" from-port="3" to-layer="1286" to-port="0" />
		<edge from-layer="1286" from-port="2" to-layer="1287" to-port="1" />
		<edge from-layer="1286" from-port="2" to-layer="1287" to-port="0" />
		<edge from-layer="1287" from-port="2" to-layer="1305" to-port="0" />
		<edge from-layer="1287" from-port="2" to-layer="1288" to-port="0" />
		<edge from-layer="1288" from-port="1" to-layer="1289" to-port="0" />
		<edge from-layer="1289" from-port="2" to-layer="1401" to-port="1" />
		<edge from-layer="1289" from-port="2" to-layer="1290" to-port="1" />
		<edge from-layer="1290" from-port="2" to-layer="1308" to-port="0" />
		<edge from-layer="1291" from-port="0" to-layer="1295" to-port="1" />
		<edge from-layer="1292" from-port="0" to-layer="1295" to-port="2" />
		<edge from-layer="1293" from-port="0" to-layer="1295" to-port="3" />
		<edge from-layer="1294" from-port="0" to-layer="1295" to-port="4" />
		<edge from-layer="1295" from-port="5" to-layer="1298" to-port="0" />
		<edge from-layer="1296" from-port="0" to-layer="1297" to-port="0" />
		<edge from-layer="1297" from-port="1" to-layer="1298" to-port="1" />
		<edge from-layer="1298" from-port="2" to-layer="1304" to-port="0" />
		<edge from-layer="1299" from-port="0" to-layer="1303" to-port="1" />
		<edge from-layer="1300" from-port="0" to-layer="1303" to-port="2" />
		<edge from-layer="1301" from-port="0" to-layer="1303" to-port="3" />
		<edge from-layer="1302" from-port="0" to-layer="1303" to-port="4" />
		<edge from-layer="1303" from-port="5" to-layer="1304" to-port="1" />
		<edge from-layer="1304" from-port="2" to-layer="1307" to-port="0" />
		<edge from-layer="1305" from-port="1" to-layer="1306" to-port="0" />
		<edge from-layer="1306" from-port="2" to-layer="1307" to-port="1" />
		<edge from-layer="1306" from-port="2" to-layer="1416" to-port="1" />
		<edge from-layer="1307" from-port="2" to-layer="1308" to-port="1" />
		<edge from-layer="1308" from-port="2" to-layer="1314" to-port="0" />
		<edge from-layer="1309" from-port="0" to-layer="1313" to-port="1" />
		<edge from-layer="1310" from-port="0" to-layer="1313" to-port="2" />
		<edge from-layer="1311" from-port="0" to-layer="1313" to-port="3" />
		<edge from-layer="1312" from-port="0" to-layer="1313" to-port="4" />
		<edge from-layer="1313" from-port="5" to-layer="1314" to-port="1" />
		<edge from-layer="1314" from-port="2" to-layer="1315" to-port="1" />
		<edge from-layer="1315" from-port="2" to-layer="1698" to-port="0" />
		<edge from-layer="1315" from-port="2" to-layer="1424" to-port="0" />
		<edge from-layer="1315" from-port="2" to-layer="1425" to-port="0" />
		<edge from-layer="1316" from-port="1" to-layer="1319" to-port="0" />
		<edge from-layer="1317" from-port="0" to-layer="1319" to-port="1" />
		<edge from-layer="1318" from-port="0" to-layer="1319" to-port="2" />
		<edge from-layer="1319" from-port="3" to-layer="1324" to-port="0" />
		<edge from-layer="1320" from-port="0" to-layer="1321" to-port="0" />
		<edge from-layer="1321" from-port="1" to-layer="1323" to-port="0" />
		<edge from-layer="1322" from-port="0" to-layer="1323" to-port="1" />
		<edge from-layer="1323" from-port="2" to-layer="1324" to-port="1" />
		<edge from-layer="1324" from-port="2" to-layer="1328" to-port="1" />
		<edge from-layer="1325" from-port="0" to-layer="1328" to-port="2" />
		<edge from-layer="1326" from-port="0" to-layer="1328" to-port="3" />
		<edge from-layer="1327" from-port="0" to-layer="1328" to-port="4" />
		<edge from-layer="1328" from-port="5" to-layer="1697" to-port="0" />
		<edge from-layer="1329" from-port="1" to-layer="1332" to-port="0" />
		<edge from-layer="1330" from-port="0" to-layer="1332" to-port="1" />
		<edge from-layer="1331" from-port="0" to-layer="1332" to-port="2" />
		<edge from-layer="1332" from-port="3" to-layer="1337" to-port="0" />
		<edge from-layer="1333" from-port="0" to-layer="1334" to-port="0" />
		<edge from-layer="1334" from-port="1" to-layer="1336" to-port="0" />
		<edge from-layer="1335" from-port="0" to-layer="1336" to-port="1" />
		<edge from-layer="1336" from-port="2" to-layer="1337" to-port="1" />
		<edge from-layer="1337" from-port="2" to-layer="1341" to-port="1" />
		<edge from-layer="1338" from-port="0" to-layer="1341" to-port="2" />
		<edge from-layer="1339" from-port="0" to-layer="1341" to-port="3" />
		<edge from-layer="1340" from-port="0" to-layer="1341" to-port="4" />
		<edge from-layer="1341" from-port="5" to-layer="1696" to-port="0" />
		<edge from-layer="1342" from-port="1" to-layer="1345" to-port="0" />
		<edge from-layer="1343" from-port="0" to-layer="1345" to-port="1" />
		<edge from-layer="1344" from-port="0" to-layer="1345" to-port="2" />
		<edge from-layer="1345" from-port="3" to-layer="1350" to-port="0" />
		<edge from-layer="1346" from-port="0" to-layer="1347" to-port="0" />
		<edge from-layer="1347" from-port="1" to-layer="1349" to-port="0" />
		<edge from-layer="1348" from-port="0" to-layer="1349" to-port="1" />
		<edge from-layer="1349" from-port="2" to-layer="1350" to-port="1" />
		<edge from-layer="1350" from-port="2" to-layer="1354" to-port="1" />
		<edge from-layer="1351" from-port="0" to-layer="1354" to-port="2" />
		<edge from-layer="1352" from-port="0" to-layer="1354" to-port="3" />
		<edge from-layer="1353" from-port="0" to-layer="1354" to-port="4" />
		<edge from-layer="1354" from-port="5" to-layer="1695" to-port="0" />
		<edge from-layer="1355" from-port="0" to-layer="1356" to-port="0" />
		<edge from-layer="1356" from-port="1" to-layer="1359" to-port="0" />
		<edge from-layer="1357" from-port="0" to-layer="1358" to-port="0" />
		<edge from-layer="1358" from-port="1" to-layer="1359" to-port="1" />
		<edge from-layer="1359" from-port="2" to-layer="1361" to-port="0" />
		<edge from-layer="1360" from-port="0" to-layer="1361" to-port="1" />
		<edge from-layer="1361" from-port="2" to-layer="1363" to-port="0" />
		<edge from-layer="1362" from-port="0" to-layer="1363" to-port="1" />
		<edge from-layer="1363" from-port="2" to-layer="1364" to-port="0" />
		<edge from-layer="1364" from-port="1" to-layer="1365" to-port="1" />
		<edge from-layer="1365" from-port="2" to-layer="1367" to-port="0" />
		<edge from-layer="1366" from-port="0" to-layer="1367" to-port="1" />
		<edge from-layer="1367" from-port="2" to-layer="1379" to-port="0" />
		<edge from-layer="1367" from-port="2" to-layer="1368" to-port="0" />
		<edge from-layer="1368" from-port="1" to-layer="1370" to-port="0" />
		<edge from-layer="1369" from-port="0" to-layer="1374" to-port="1" />
		<edge from-layer="1369" from-port="0" to-layer="1370" to-port="2" />
		<edge from-layer="1370" from-port="3" to-layer="1372" to-port="0" />
		<edge from-layer="1370" from-port="3" to-layer="1373" to-port="0" />
		<edge from-layer="1371" from-port="0" to-layer="1372" to-port="1" />
		<edge from-layer="1371" from-port="0" to-layer="1373" to-port="1" />
		<edge from-layer="1372" from-port="2" to-layer="1376" to-port="0" />
		<edge from-layer="1373" from-port="2" to-layer="1374" to-port="0" />
		<edge from-layer="1374" from-port="2" to-layer="1375" to-port="0" />
		<edge from-layer="1375" from-port="1" to-layer="1376" to-port="1" />
		<edge from-layer="1376" from-port="2" to-layer="1378" to-port="0" />
		<edge from-layer="1377" from-port="0" to-layer="1378" to-port="1" />
		<edge from-layer="1378" from-port="2" to-layer="1379" to-port="2" />
		<edge from-layer="1379" from-port="4" to-layer="1522" to-port="0" />
		<edge from-layer="1379" from-port="3" to-layer="1381" to-port="0" />
		<edge from-layer="1380" from-port="0" to-layer="1381" to-port="1" />
		<edge from-layer="1381" from-port="2" to-layer="1384" to-port="0" />
		<edge from-layer="1381" from-port="2" to-layer="1391" to-port="0" />
		<edge from-layer="1382" from-port="0" to-layer="1390" to-port="0" />
		<edge from-layer="1383" from-port="0" to-layer="1384" to-port="1" />
		<edge from-layer="1384" from-port="2" to-layer="1386" to-port="0" />
		<edge from-layer="1385" from-port="0" to-layer="1386" to-port="1" />
		<edge from-layer="1386" from-port="2" to-layer="1388" to-port="0" />
		<edge from-layer="1387" from-port="0" to-layer="1388" to-port="1" />
		<edge from-layer="1388" from-port="2" to-layer="1389" to-port="0" />
		<edge from-layer="1389" from-port="1" to-layer="1390" to-port="1" />
		<edge from-layer="1390" from-port="2" to-layer="1391" to-port="1" />
		<edge from-layer="1391" from-port="2" to-layer="1393" to-port="0" />
		<edge from-layer="1392" from-port="0" to-layer="1393" to-port="1" />
		<edge from-layer="1393" from-port="2" to-layer="1395" to-port="0" />
		<edge from-layer="1394" from-port="0" to-layer="1395" to-port="1" />
		<edge from-layer="1395" from-port="2" to-layer="1400" to-port="0" />
		<edge from-layer="1395" from-port="2" to-layer="1422" to-port="0" />
		<edge from-layer="1396" from-port="0" to-layer="1400" to-port="1" />
		<edge from-layer="1397" from-port="0" to-layer="1400" to-port="2" />
		<edge from-layer="1398" from-port="0" to-layer="1400" to-port="3" />
		<edge from-layer="1399" from-port="0" to-layer="1400" to-port="4" />
		<edge from-layer="1400" from-port="5" to-layer="1414" to-port="0" />
		<edge from-layer="1400" from-port="5" to-layer="1401" to-port="0" />
		<edge from-layer="1400" from-port="5" to-layer="1406" to-port="0" />
		<edge from-layer="1401" from-port="2" to-layer="1417" to-port="0" />
		<edge from-layer="1402" from-port="0" to-layer="1406" to-port="1" />
		<edge from-layer="1403" from-port="0" to-layer="1406" to-port="2" />
		<edge from-layer="1404" from-port="0" to-layer="1406" to-port="3" />
		<edge from-layer="1405" from-port="0" to-layer="1406" to-port="4" />
		<edge from-layer="1406" from-port="5" to-layer="1409" to-port="0" />
		<edge from-layer="1407" from-port="0" to-layer="1408" to-port="0" />
		<edge from-layer="1408" from-port="1" to-layer="1409" to-port="1" />
		<edge from-layer="1409" from-port="2" to-layer="1415" to-port="0" />
		<edge from-layer="1410" from-port="0" to-layer="1414" to-port="1" />
		<edge from-layer="1411" from-port="0" to-layer="1414" to-port="2" />
		<edge from-layer="1412" from-port="0" to-layer="1414" to-port="3" />
		<edge from-layer="1413" from-port="0" to-layer="1414" to-port="4" />
		<edge from-layer="1414" from-port="5" to-layer="1415" to-port="1" />
		<edge from-layer="1415" from-port="2" to-layer="1416" to-port="0" />
		<edge from-layer="1416" from-port="2" to-layer="1417" to-port="1" />
		<edge from-layer="1417" from-port="2" to-layer="1423" to-port="0" />
		<edge from-layer="1418" from-port="0" to-layer="1422" to-port="1" />
		<edge from-layer="1419" from-port="0" to-layer="1422" to-port="2" />
		<edge from-layer="1420" from-port="0" to-layer="1422" to-port="3" />
		<edge from-layer="1421" from-port="0" to-layer="1422" to-port="4" />
		<edge from-layer="1422" from-port="5" to-layer="1423" to-port="1" />
		<edge from-layer="1423" from-port="2" to-layer="1516" to-port="0" />
		<edge from-layer="1424" from-port="2" to-layer="1439" to-port="0" />
		<edge from-layer="1425" from-port="1" to-layer="1428" to-port="0" />
		<edge from-layer="1426" from-port="0" to-layer="1428" to-port="1" />
		<edge from-layer="1427" from-port="0" to-layer="1428" to-port="2" />
		<edge from-layer="1428" from-port="3" to-layer="1438" to-port="0" />
		<edge from-layer="1429" from-port="0" to-layer="1438" to-port="1" />
		<edge from-layer="1430" from-port="1" to-layer="1433" to-port="0" />
		<edge from-layer="1431" from-port="0" to-layer="1433" to-port="1" />
		<edge from-layer="1432" from-port="0" to-layer="1433" to-port="2" />
		<edge from-layer="1433" from-port="3" to-layer="1459" to-port="0" />
		<edge from-layer="1433" from-port="3" to-layer="1450" to-port="1" />
		<edge from-layer="1433" from-port="3" to-layer="1457" to-port="0" />
		<edge from-layer="1433" from-port="3" to-layer="1435" to-port="0" />
		<edge from-layer="1434" from-port="0" to-layer="1435" to-port="1" />
		<edge from-layer="1435" from-port="2" to-layer="1436" to-port="0" />
		<edge from-layer="1436" from-port="2" to-layer="1438" to-port="2" />
		<edge from-layer="1437" from-port="0" to-layer="1438" to-port="3" />
		<edge from-layer="1438" from-port="4" to-layer="1443" to-port="1" />
		<edge from-layer="1438" from-port="4" to-layer="1439" to-port="1" />
		<edge from-layer="1439" from-port="2" to-layer="1441" to-port="0" />
		<edge from-layer="1440" from-port="0" to-layer="1441" to-port="1" />
		<edge from-layer="1441" from-port="2" to-layer="1516" to-port="1" />
		<edge from-layer="1442" from-port="2" to-layer="1443" to-port="0" />
		<edge from-layer="1443" from-port="2" to-layer="1445" to-port="0" />
		<edge from-layer="1444" from-port="0" to-layer="1445" to-port="1" />
		<edge from-layer="1445" from-port="2" to-layer="1516" to-port="2" />
		<edge from-layer="1446" from-port="0" to-layer="1464" to-port="0" />
		<edge from-layer="1447" from-port="0" to-layer="1452" to-port="0" />
		<edge from-layer="1448" from-port="0" to-layer="1449" to-port="1" />
		<edge from-layer="1449" from-port="2" to-layer="1450" to-port="0" />
		<edge from-layer="1450" from-port="2" to-layer="1468" to-port="0" />
		<edge from-layer="1450" from-port="2" to-layer="1509" to-port="0" />
		<edge from-layer="1450" from-port="2" to-layer="1452" to-port="1" />
		<edge from-layer="1451" from-port="0" to-layer="1452" to-port="2" />
		<edge from-layer="1452" from-port="3" to-layer="1453" to-port="0" />
		<edge from-layer="1453" from-port="2" to-layer="1454" to-port="0" />
		<edge from-layer="1454" from-port="2" to-layer="1455" to-port="0" />
		<edge from-layer="1455" from-port="2" to-layer="1463" to-port="0" />
		<edge from-layer="1455" from-port="2" to-layer="1488" to-port="0" />
		<edge from-layer="1456" from-port="1" to-layer="1468" to-port="1" />
		<edge from-layer="1456" from-port="1" to-layer="1457" to-port="1" />
		<edge from-layer="1457" from-port="2" to-layer="1459" to-port="1" />
		<edge from-layer="1458" from-port="0" to-layer="1459" to-port="2" />
		<edge from-layer="1459" from-port="3" to-layer="1460" to-port="0" />
		<edge from-layer="1460" from-port="2" to-layer="1461" to-port="0" />
		<edge from-layer="1461" from-port="2" to-layer="1462" to-port="0" />
		<edge from-layer="1462" from-port="2" to-layer="1463" to-port="1" />
		<edge from-layer="1463" from-port="2" to-layer="1464" to-port="1" />
		<edge from-layer="1464" from-port="2" to-layer="1506" to-port="0" />
		<edge from-layer="1465" from-port="1" to-layer="1481" to-port="0" />
		<edge from-layer="1466" from-port="0" to-layer="1479" to-port="0" />
		<edge from-layer="1466" from-port="0" to-layer="1477" to-port="0" />
		<edge from-layer="1467" from-port="0" to-layer="1471" to-port="0" />
		<edge from-layer="1468" from-port="2" to-layer="1470" to-port="0" />
		<edge from-layer="1469" from-port="0" to-layer="1470" to-port="1" />
		<edge from-layer="1470" from-port="2" to-layer="1471" to-port="1" />
		<edge from-layer="1471" from-port="2" to-layer="1473" to-port="0" />
		<edge from-layer="1472" from-port="0" to-layer="1473" to-port="1" />
		<edge from-layer="1473" from-port="2" to-layer="1475" to-port="0" />
		<edge from-layer="1474" from-port="0" to-layer="1475" to-port="1" />
		<edge from-layer="1474" from-port="0" to-layer="1476" to-port="1" />
		<edge from-layer="1474" from-port="0" to-layer="1478" to-port="1" />
		<edge from-layer="1475" from-port="2" to-layer="1476" to-port="0" />
		<edge from-layer="1475" from-port="3" to-layer="1478" to-port="0" />
		<edge from-layer="1476" from-port="2" to-layer="1477" to-port="1" />
		<edge from-layer="1477" from-port="2" to-layer="1481" to-port="1" />
		<edge from-layer="1478" from-port="2" to-layer="1479" to-port="1" />
		<edge from-layer="1479" from-port="2" to-layer="1481" to-port="2" />
		<edge from-layer="1480" from-port="0" to-layer="1481" to-port="3" />
		<edge from-layer="1481" from-port="4" to-layer="1482" to-port="0" />
		<edge from-layer="1481" from-port="4" to-layer="1487" to-port="0" />
		<edge from-layer="1482" from-port="1" to-layer="1484" to-port="0" />
		<edge from-layer="1482" from-port="1" to-layer="1498" to-port="0" />
		<edge from-layer="1483" from-port="0" to-layer="1484" to-port="1" />
		<edge from-layer="1484" from-port="2" to-layer="1486" to-port="0" />
		<edge from-layer="1485" from-port="0" to-layer="1486" to-port="1" />
		<edge from-layer="1486" from-port="2" to-layer="1487" to-port="1" />
		<edge from-layer="1487" from-port="2" to-layer="1501" to-port="0" />
		<edge from-layer="1488" from-port="1" to-layer="1500" to-port="0" />
		<edge from-layer="1489" from-port="0" to-layer="1492" to-port="0" />
		<edge from-layer="1490" from-port="1" to-layer="1492" to-port="1" />
		<edge from-layer="1491" from-port="0" to-layer="1492" to-port="2" />
		<edge from-layer="1492" from-port="3" to-layer="1493" to-port="0" />
		<edge from-layer="1493" from-port="2" to-layer="1494" to-port="0" />
		<edge from-layer="1494" from-port="2" to-layer="1495" to-port="0" />
		<edge from-layer="1495" from-port="2" to-layer="1496" to-port="0" />
		<edge from-layer="1496" from-port="1" to-layer="1499" to-port="0" />
		<edge from-layer="1497" from-port="0" to-layer="1501" to-port="2" />
		<edge from-layer="1497" from-port="0" to-layer="1498" to-port="1" />
		<edge from-layer="1498" from-port="3" to-layer="1499" to-port="1" />
		<edge from-layer="1499" from-port="2" to-layer="1500" to-port="1" />
		<edge from-layer="1500" from-port="2" to-layer="1501" to-port="1" />
		<edge from-layer="1500" from-port="2" to-layer="1504" to-port="0" />
		<edge from-layer="1501" from-port="3" to-layer="1503" to-port="0" />
		<edge from-layer="1502" from-port="0" to-layer="1503" to-port="1" />
		<edge from-layer="1503" from-port="2" to-layer="1505" to-port="0" />
		<edge from-layer="1504" from-port="1" to-layer="1505" to-port="1" />
		<edge from-layer="1505" from-port="2" to-layer="1506" to-port="1" />
		<edge from-layer="1506" from-port="2" to-layer="1511" to-port="0" />
		<edge from-layer="1507" from-port="0" to-layer="1510" to-port="1" />
		<edge from-layer="1508" from-port="0" to-layer="1509" to-port="1" />
		<edge from-layer="1509" from-port="2" to-layer="1510" to-port="3" />
		<edge from-layer="1510" from-port="4" to-layer="1511" to-port="1" />
		<edge from-layer="1511" from-port="2" to-layer="1514" to-port="0" />
		<edge from-layer="1512" from-port="0" to-layer="1514" to-port="1" />
		<edge from-layer="1513" from-port="0" to-layer="1514" to-port="2" />
		<edge from-layer="1514" from-port="3" to-layer="1516" to-port="3" />
		<edge from-layer="1515" from-port="0" to-layer="1516" to-port="4" />
		<edge from-layer="1516" from-port="5" to-layer="1518" to-port="0" />
		<edge from-layer="1517" from-port="0" to-layer="1518" to-port="1" />
		<edge from-layer="1518" from-port="2" to-layer="1520" to-port="0" />
		<edge from-layer="1519" from-port="0" to-layer="1520" to-port="1" />
		<edge from-layer="1520" from-port="2" to-layer="1524" to-port="0" />
		<edge from-layer="1521" from-port="0" to-layer="1522" to-port="1" />
		<edge from-layer="1522" from-port="2" to-layer="1523" to-port="0" />
		<edge from-layer="1523" from-port="1" to-layer="1524" to-port="1" />
		<edge from-layer="1524" from-port="2" to-layer="1535" to-port="0" />
		<edge from-layer="1525" from-port="0" to-layer="1526" to-port="0" />
		<edge from-layer="1526" from-port="1" to-layer="1529" to-port="0" />
		<edge from-layer="1527" from-port="0" to-layer="1528" to-port="0" />
		<edge from-layer="1528" from-port="1" to-layer="1529" to-port="1" />
		<edge from-layer="1529" from-port="2" to-layer="1531" to-port="0" />
		<edge from-layer="1530" from-port="0" to-layer="1531" to-port="1" />
		<edge from-layer="1531" from-port="2" to-layer="1533" to-port="0" />
		<edge from-layer="1532" from-port="0" to-layer="1533" to-port="1" />
		<edge from-layer="1533" from-port="2" to-layer="1534" to-port="0" />
		<edge from-layer="1534" from-port="1" to-layer="1535" to-port="1" />
		<edge from-layer="1535" from-port="2" to-layer="1536" to-port="1" />
		<edge from-layer="1536" from-port="2" to-layer="1546" to-port="0" />
		<edge from-layer="1536" from-port="2" to-layer="1539" to-port="0" />
		<edge from-layer="1536" from-port="2" to-layer="1673" to-port="0" />
		<edge from-layer="1537" from-port="0" to-layer="1545" to-port="0" />
		<edge from-layer="1538" from-port="0" to-layer="1539" to-port="1" />
		<edge from-layer="1539" from-port="2" to-layer="1541" to-port="0" />
		<edge from-layer="1540" from-port="0" to-layer="1541" to-port="1" />
		<edge from-layer="1541" from-port="2" to-layer="1543" to-port="0" />
		<edge from-layer="1542" from-port="0" to-layer="1543" to-port="1" />
		<edge from-layer="1543" from-port="2" to-layer="1544" to-port="0" />
		<edge from-layer="1544" from-port="1" to-layer="1545" to-port="1" />
		<edge from-layer="1545" from-port="2" to-layer="1546" to-port="1" />
		<edge from-layer="1546" from-port="2" to-layer="1548" to-port="0" />
		<edge from-layer="1547" from-port="0" to-layer="1548" to-port="1" />
		<edge from-layer="1548" from-port="2" to-layer="1550" to-port="0" />
		<edge from-layer="1549" from-port="0" to-layer="1550" to-port="1" />
		<edge from-layer="1550" from-port="2" to-layer="1601" to-port="0" />
		<edge from-layer="1550" from-port="2" to-layer="1650" to-port="0" />
		<edge from-layer="1550" from-port="2" to-layer="1585" to-port="0" />
		<edge from-layer="1550" from-port="2" to-layer="1573" to-port="0" />
		<edge from-layer="1550" from-port="2" to-layer="1561" to-port="0" />
		<edge from-layer="1551" from-port="0" to-layer="1552" to-port="0" />
		<edge from-layer="1552" from-port="1" to-layer="1555" to-port="0" />
		<edge from-layer="1553" from-port="0" to-layer="1554" to-port="0" />
		<edge from-layer="1554" from-port="1" to-layer="1555" to-port="1" />
		<edge from-layer="1555" from-port="2" to-layer="1557" to-port="0" />
		<edge from-layer="1556" from-port="0" to-layer="1557" to-port="1" />
		<edge from-layer="1557" from-port="2" to-layer="1559" to-port="0" />
		<edge from-layer="1558" from-port="0" to-layer="1559" to-port="1" />
		<edge from-layer="1559" from-port="2" to-layer="1560" to-port="0" />
		<edge from-layer="1560" from-port="1" to-layer="1561" to-port="1" />
		<edge from-layer="1561" from-port="2" to-layer="1562" to-port="0" />
		<edge from-layer="1562" from-port="1" to-layer="1598" to-port="0" />
		<edge from-layer="1563" from-port="0" to-layer="1564" to-port="0" />
		<edge from-layer="1564" from-port="1" to-layer="1567" to-port="0" />
		<edge from-layer="1565" from-port="0" to-layer="1566" to-port="0" />
		<edge from-layer="1566" from-port="1" to-layer="1567" to-port="1" />
		<edge from-layer="1567" from-port="2" to-layer="1569" to-port="0" />
		<edge from-layer="1568" from-port="0" to-layer="1569" to-port="1" />
		<edge from-layer="1569" from-port="2" to-layer="1571" to-port="0" />
		<edge from-layer="1570" from-port="0" to-layer="1571" to-port="1" />
		<edge from-layer="1571" from-port="2" to-layer="1572" to-port="0" />
		<edge from-layer="1572" from-port="1" to-layer="1573" to-port="1" />
		<edge from-layer="1573" from-port="2" to-layer="1574" to-port="0" />
		<edge from-layer="1574" from-port="1" to-layer="1586" to-port="0" />
		<edge from-layer="1575" from-port="0" to-layer="1576" to-port="0" />
		<edge from-layer="1576" from-port="1" to-layer="1579" to-port="0" />
		<edge from-layer="1577" from-port="0" to-layer="1578" to-port="0" />
		<edge from-layer="1578" from-port="1" to-layer="1579" to-port="1" />
		<edge from-layer="1579" from-port="2" to-layer="1581" to-port="0" />
		<edge from-layer="1580" from-port="0" to-layer="1581" to-port="1" />
		<edge from-layer="1581" from-port="2" to-layer="1583" to-port="0" />
		<edge from-layer="1582" from-port="0" to-layer="1583" to-port="1" />
		<edge from-layer="1583" from-port="2" to-layer="1584" to-port="0" />
		<edge from-layer="1584" from-port="1" to-layer="1585" to-port="1" />
		<edge from-layer="1585" from-port="2" to-layer="1586" to-port="1" />
		<edge from-layer="1586" from-port="2" to-layer="1597" to-port="0" />
		<edge from-layer="1587" from-port="0" to-layer="1588" to-port="0" />
		<edge from-layer="1588" from-port="1" to-layer="1591" to-port="0" />
		<edge from-layer="1589" from-port="0" to-layer="1590" to-port="0" />
		<edge from-layer="1590" from-port="1" to-layer="1591" to-port="1" />
		<edge from-layer="1591" from-port="2" to-layer="1593" to-port="0" />
		<edge from-layer="1592" from-port="0" to-layer="1593" to-port="1" />
		<edge from-layer="1593" from-port="2" to-layer="1595" to-port="0" />
		<edge from-layer="1594" from-port="0" to-layer="1595" to-port="1" />
		<edge from-layer="1595" from-port="2" to-layer="1596" to-port="0" />
		<edge from-layer="1596" from-port="1" to-layer="1597" to-port="1" />
		<edge from-layer="1597" from-port="2" to-layer="1598" to-port="1" />
		<edge from-layer="1598" from-port="2" to-layer="1599" to-port="0" />
		<edge from-layer="1599" from-port="2" to-layer="1670" to-port="0" />
		<edge from-layer="1600" from-port="0" to-layer="1601" to-port="1" />
		<edge from-layer="1601" from-port="2" to-layer="1603" to-port="0" />
		<edge from-layer="1602" from-port="0" to-layer="1603" to-port="1" />
		<edge from-layer="1603" from-port="2" to-layer="1614" to-port="0" />
		<edge from-layer="1603" from-port="2" to-layer="1626" to-port="0" />
		<edge from-layer="1604" from-port="0" to-layer="1605" to-port="0" />
		<edge from-layer="1605" from-port="1" to-layer="1608" to-port="0" />
		<edge from-layer="1606" from-port="0" to-layer="1607" to-port="0" />
		<edge from-layer="1607" from-port="1" to-layer="1608" to-port="1" />
		<edge from-layer="1608" from-port="2" to-layer="1610" to-port="0" />
		<edge from-layer="1609" from-port="0" to-layer="1610" to-port="1" />
		<edge from-layer="1610" from-port="2" to-layer="1612" to-port="0" />
		<edge from-layer="1611" from-port="0" to-layer="1612" to-port="1" />
		<edge from-layer="1612" from-port="2" to-layer="1613" to-port="0" />
		<edge from-layer="1613" from-port="1" to-layer="1614" to-port="1" />
		<edge from-layer="1614" from-port="2" to-layer="1615" to-port="0" />
		<edge from-layer="1615" from-port="1" to-layer="1627" to-port="0" />
		<edge from-layer="1616" from-port="0" to-layer="1617" to-port="0" />
		<edge from-layer="1617" from-port="1" to-layer="1620" to-port="0" />
		<edge from-layer="1618" from-port="0" to-layer="1619" to-port="0" />
		<edge from-layer="1619" from-port="1" to-layer="1620" to-port="1" />
		<edge from-layer="1620" from-port="2" to-layer="1622" to-port="0" />
		<edge from-layer="1621" from-port="0" to-layer="1622" to-port="1" />
		<edge from-layer="1622" from-port="2" to-layer="1624" to-port="0" />
		<edge from-layer="1623" from-port="0" to-layer="1624" to-port="1" />
		<edge from-layer="1624" from-port="2" to-layer="1625" to-port="0" />
		<edge from-layer="1625" from-port="1" to-layer="1626" to-port="1" />
		<edge from-layer="1626" from-port="2" to-layer="1627" to-port="1" />
		<edge from-layer="1627" from-port="2" to-layer="1638" to-port="0" />
		<edge from-layer="1628" from-port="0" to-layer="1629" to-port="0" />
		<edge from-layer="1629" from-port="1" to-layer="1632" to-port="0" />
		<edge from-layer="1630" from-port="0" to-layer="1631" to-port="0" />
		<edge from-layer="1631" from-port="1" to-layer="1632" to-port="1" />
		<edge from-layer="1632" from-port="2" to-layer="1634" to-port="0" />
		<edge from-layer="1633" from-port="0" to-layer="1634" to-port="1" />
		<edge from-layer="1634" from-port="2" to-layer="1636" to-port="0" />
		<edge from-layer="1635" from-port="0" to-layer="1636" to-port="1" />
		<edge from-layer="1636" from-port="2" to-layer="1637" to-port="0" />
		<edge from-layer="1637" from-port="1" to-layer="1638" to-port="1" />
		<edge from-layer="1638" from-port="2" to-layer="1639" to-port="0" />
		<edge from-layer="1639" from-port="2" to-layer="1667" to-port="0" />
		<edge from-layer="1640" from-port="0" to-layer="1641" to-port="0" />
		<edge from-layer="1641" from-port="1" to-layer="1644" to-port="0" />
		<edge from-layer="1642" from-port="0" to-layer="1643" to-port="0" />
		<edge from-layer="1643" from-port="1" to-layer="1644" to-port="1" />
		<edge from-layer="1644" from-port="2" to-layer="1646" to-port="0" />
		<edge from-layer="1645" from-port="0" to-layer="1646" to-port="1" />
		<edge from-layer="1646" from-port="2" to-layer="1648" to-port="0" />
		<edge from-layer="1647" from-port="0" to-layer="1648" to-port="1" />
		<edge from-layer="1648" from-port="2" to-layer="1649" to-port="0" />
		<edge from-layer="1649" from-port="1" to-layer="1650" to-port="1" />
		<edge from-layer="1650" from-port="2" to-layer="1651" to-port="0" />
		<edge from-layer="1651" from-port="1" to-layer="1652" to-port="0" />
		<edge from-layer="1652" from-port="3" to-layer="1653" to-port="0" />
		<edge from-layer="1652" from-port="2" to-layer="1655" to-port="0" />
		<edge from-layer="1652" from-port="2" to-layer="1656" to-port="0" />
		<edge from-layer="1653" from-port="1" to-layer="1662" to-port="1" />
		<edge from-layer="1653" from-port="1" to-layer="1658" to-port="0" />
		<edge from-layer="1654" from-port="0" to-layer="1655" to-port="1" />
		<edge from-layer="1655" from-port="2" to-layer="1656" to-port="1" />
		<edge from-layer="1656" from-port="2" to-layer="1661" to-port="0" />
		<edge from-layer="1657" from-port="0" to-layer="1661" to-port="1" />
		<edge from-layer="1658" from-port="1" to-layer="1661" to-port="2" />
		<edge from-layer="1659" from-port="0" to-layer="1661" to-port="3" />
		<edge from-layer="1660" from-port="0" to-layer="1661" to-port="4" />
		<edge from-layer="1661" from-port="5" to-layer="1662" to-port="2" />
		<edge from-layer="1662" from-port="4" to-layer="1664" to-port="0" />
		<edge from-layer="1663" from-port="0" to-layer="1664" to-port="1" />
		<edge from-layer="1664" from-port="2" to-layer="1665" to-port="0" />
		<edge from-layer="1665" from-port="2" to-layer="1666" to-port="0" />
		<edge from-layer="1666" from-port="2" to-layer="1667" to-port="1" />
		<edge from-layer="1667" from-port="2" to-layer="1669" to-port="0" />
		<edge from-layer="1668" from-port="0" to-layer="1669" to-port="1" />
		<edge from-layer="1669" from-port="2" to-layer="1670" to-port="1" />
		<edge from-layer="1670" from-port="2" to-layer="1672" to-port="0" />
		<edge from-layer="1671" from-port="0" to-layer="1672" to-port="1" />
		<edge from-layer="1672" from-port="2" to-layer="1673" to-port="1" />
		<edge from-layer="1673" from-port="2" to-layer="1676" to-port="0" />
		<edge from-layer="1673" from-port="2" to-layer="1683" to-port="0" />
		<edge from-layer="1674" from-port="0" to-layer="1682" to-port="0" />
		<edge from-layer="1675" from-port="0" to-layer="1676" to-port="1" />
		<edge from-layer="1676" from-port="2" to-layer="1678" to-port="0" />
		<edge from-layer="1677" from-port="0" to-layer="1678" to-port="1" />
		<edge from-layer="1678" from-port="2" to-layer="1680" to-port="0" />
		<edge from-layer="1679" from-port="0" to-layer="1680" to-port="1" />
		<edge from-layer="1680" from-port="2" to-layer="1681" to-port="0" />
		<edge from-layer="1681" from-port="1" to-layer="1682" to-port="1" />
		<edge from-layer="1682" from-port="2" to-layer="1683" to-port="1" />
		<edge from-layer="1683" from-port="2" to-layer="1685" to-port="0" />
		<edge from-layer="1684" from-port="0" to-layer="1685" to-port="1" />
		<edge from-layer="1685" from-port="2" to-layer="1694" to-port="0" />
		<edge from-layer="1686" from-port="0" to-layer="1687" to-port="0" />
		<edge from-layer="1687" from-port="1" to-layer="1690" to-port="0" />
		<edge from-layer="1688" from-port="0" to-layer="1689" to-port="0" />
		<edge from-layer="1689" from-port="1" to-layer="1690" to-port="1" />
		<edge from-layer="1690" from-port="2" to-layer="1692" to-port="0" />
		<edge from-layer="1691" from-port="0" to-layer="1692" to-port="1" />
		<edge from-layer="1692" from-port="2" to-layer="1693" to-port="0" />
		<edge from-layer="1693" from-port="1" to-layer="1694" to-port="1" />
		<edge from-layer="1694" from-port="2" to-layer="1703" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.4.1-22982-e213a147257-releases/2026/4" />
		<Runtime_version value="2026.4.1-22982-e213a147257-releases/2026/4" />
		<conversion_parameters>
			<framework value="pytorch" />
			<is_python_object value="True" />
		</conversion_parameters>
		<hidden_states_decoder_layers value="{&quot;layers&quot;:{&quot;0&quot;:{&quot;producer&quot;:&quot;__module.model.model.language_model.layers.0/aten::add/Add_1&quot;,&quot;output_index&quot;:0},&quot;1&quot;:{&quot;producer&quot;:&quot;__module.model.model.language_model.layers.1/aten::add/Add_1&quot;,&quot;output_index&quot;:0},&quot;2&quot;:{&quot;producer&quot;:&quot;__module.model.model.language_model.layers.2/aten::add/Add_1&quot;,&quot;output_index&quot;:0},&quot;3&quot;:{&quot;producer&quot;:&quot;__module.model.model.language_model.norm/aten::mul/Multiply_1&quot;,&quot;output_index&quot;:0}}}" />
		<nncf>
			<friendly_names_were_updated value="True" />
			<version value="3.4.0" />
			<weight_compression>
				<advanced_parameters value="{'statistics_path': None, 'lora_adapter_rank': 256, 'group_size_fallback_mode': 'ignore', 'min_adjusted_group_size': 32, 'awq_params': {'subset_size': 32, 'percent_to_apply': 0.002, 'alpha_min': 0.0, 'alpha_max': 1.0, 'steps': 100, 'prefer_data_aware_scaling': True}, 'scale_estimation_params': {'subset_size': 64, 'initial_steps': 5, 'scale_steps': 5, 'weight_penalty': -1.0}, 'gptq_params': {'damp_percent': 0.1, 'block_size': 128, 'subset_size': 128}, 'lora_correction_params': {'adapter_rank': 8, 'num_iterations': 3, 'apply_regularization': True, 'subset_size': 128, 'use_int8_adapters': True}, 'backend_params': {}, 'codebook': None, 'adaptive_codebook_params': {'value_type': 'f8e4m3', 'across_blocks': False, 'num_elements': 16}}" />
				<all_layers value="False" />
				<awq value="False" />
				<backup_mode value="int8_asym" />
				<compression_format value="dequantize" />
				<gptq value="False" />
				<group_size value="128" />
				<ignored_scope value="[]" />
				<lora_correction value="False" />
				<mode value="int4_asym" />
				<ratio value="1.0" />
				<scale_estimation value="False" />
				<sensitivity_metric value="weight_quantization_error" />
			</weight_compression>
		</nncf>
		<optimum>
			<nncf_version value="3.4.0" />
			<optimum_intel_version value="2.2.0" />
			<optimum_version value="2.3.0" />
			<pytorch_version value="2.9.1" />
			<transformers_version value="5.2.0" />
		</optimum>
		<runtime_options>
			<ACTIVATIONS_SCALE_FACTOR value="8.0" />
		</runtime_options>
	</rt_info>
</net>
